#include "ui/input/actions.h"

#include "text/translate.h"

namespace ui {

std::span<const ActionInfo> actions() {
    using text::translatable;
    using enum Action;
    using enum Scope;
    static constexpr std::array<ActionInfo, action_count> table{{
        {up, "up", translatable("Up"), everywhere, "up w k 8"},
        {down, "down", translatable("Down"), everywhere, "down s j 2"},
        {left, "left", translatable("Left"), everywhere, "left a h 4"},
        {right, "right", translatable("Right"), everywhere, "right d l 6"},
        {select, "select", translatable("Select"), everywhere, "enter space"},
        {back, "back", translatable("Back"), everywhere, "esc"},
        {undo, "undo", translatable("Undo"), game, "u"},
        {redo, "redo", translatable("Redo"), game, "y"},
        {hint, "hint", translatable("Hint"), game, "i"},
        {autoplay, "autoplay", translatable("Autoplay"), game, "p"},
        {faster, "faster", translatable("Faster"), everywhere, "+ ="},
        {slower, "slower", translatable("Slower"), everywhere, "-"},
        {restart, "restart", translatable("Restart"), game, "r"},
        {new_game, "new-game", translatable("New game"), game, "n"},
        {review, "review", translatable("Review"), everywhere, "v"},
        {save_file, "save-file", translatable("Save to a file"), game, "e"},
        {mute, "mute", translatable("Mute"), game, "m"},
        {help, "help", translatable("Help"), everywhere, "? f1"},
        {quit, "quit", translatable("Quit"), everywhere, "q"},
        {page_up, "page-up", translatable("Page up"), lists, "page-up"},
        {page_down, "page-down", translatable("Page down"), lists, "page-down"},
        {first, "first", translatable("To the start"), lists, "home"},
        {last, "last", translatable("To the end"), lists, "end"},
        {previous_tile, "previous-tile", translatable("Previous big tile"), lists, "["},
        {next_tile, "next-tile", translatable("Next big tile"), lists, "]"},
        {play_from_here, "play-from-here", translatable("Play from here"), lists, "c"},
        {export_game, "export", translatable("Export"), lists, "e"},
        {delete_game, "delete", translatable("Delete"), lists, "x delete"},
        {switch_table, "switch-table", translatable("Ranked or assisted"), lists, "tab"},
        {fastest, "fastest", translatable("Scores or times"), lists, "f"},
        {one_each, "one-each", translatable("Best of each player"), lists, "b"},
        {coach, "coach", translatable("Coach, or what follows"), lists, "i"},
        {lesson, "lesson", translatable("Lesson on a mistake"), lists, "t"},
        {set_up, "set-up", translatable("Set up this position"), lists, "p"},
    }};
    return table;
}

const ActionInfo& info_of(Action action) {
    return actions()[static_cast<std::size_t>(action)];
}

} // namespace ui
