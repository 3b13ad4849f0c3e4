#include "ui/input/actions.h"

#include "text/translate.h"

namespace ui {

std::span<const ActionInfo> actions() {
    using text::translatable_short;
    using enum Action;
    using enum Scope;
    static constexpr std::array<ActionInfo, action_count> table{{
        {up, "up", translatable_short("Up"), everywhere, "up w k 8"},
        {down, "down", translatable_short("Down"), everywhere, "down s j 2"},
        {left, "left", translatable_short("Left"), everywhere, "left a h 4"},
        {right, "right", translatable_short("Right"), everywhere, "right d l 6"},
        {select, "select", translatable_short("Select"), everywhere, "enter space"},
        {back, "back", translatable_short("Back"), everywhere, "esc"},
        {undo, "undo", translatable_short("Undo"), game, "u"},
        // TRANSLATORS: Make the move again that was undone.
        {redo, "redo", translatable_short("Redo"), game, "y"},
        {hint, "hint", translatable_short("Hint"), game, "i"},
        {autoplay, "autoplay", translatable_short("Autoplay"), game, "p"},
        {faster, "faster", translatable_short("Faster"), everywhere, "+ ="},
        {slower, "slower", translatable_short("Slower"), everywhere, "-"},
        {restart, "restart", translatable_short("Restart"), game, "r"},
        {new_game, "new-game", translatable_short("New game"), game, "n"},
        // TRANSLATORS: The coach's look back at a game; also the key that opens it.
        {review, "review", translatable_short("Review"), everywhere, "v"},
        {share, "share", translatable_short("Share"), game, "c"},
        {save_file, "save-file", translatable_short("Save to a file"), game, "e"},
        {mute, "mute", translatable_short("Mute"), game, "m"},
        // TRANSLATORS: The pages that explain the game, and not help with a move.
        {help, "help", translatable_short("Help"), everywhere, "? f1"},
        {quit, "quit", translatable_short("Quit"), everywhere, "q"},
        {page_up, "page-up", translatable_short("Page up"), lists, "page-up"},
        {page_down, "page-down", translatable_short("Page down"), lists, "page-down"},
        {first, "first", translatable_short("To the start"), lists, "home"},
        {last, "last", translatable_short("To the end"), lists, "end"},
        {previous_tile, "previous-tile", translatable_short("Previous big tile"), lists, "["},
        {next_tile, "next-tile", translatable_short("Next big tile"), lists, "]"},
        {play_from_here, "play-from-here", translatable_short("Play from here"), lists, "c"},
        {export_game, "export", translatable_short("Export"), lists, "e"},
        {delete_game, "delete", translatable_short("Delete"), lists, "x delete"},
        {switch_table, "switch-table", translatable_short("Ranked or assisted"), lists, "tab"},
        {fastest, "fastest", translatable_short("Scores or times"), lists, "f"},
        {one_each, "one-each", translatable_short("Best of each player"), lists, "b"},
        {coach, "coach", translatable_short("Show the coach's move"), lists, "i"},
        {lesson, "lesson", translatable_short("Lesson on a mistake"), lists, "t"},
        {set_up, "set-up", translatable_short("Set up this position"), lists, "p"},
    }};
    return table;
}

const ActionInfo& info_of(Action action) {
    return actions()[static_cast<std::size_t>(action)];
}

} // namespace ui
