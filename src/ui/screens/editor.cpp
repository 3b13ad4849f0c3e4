#include "app/coaching/hint_worker.h"
#include "app/coaching/sandbox.h"
#include "app/words/labels.h"
#include "game/notation.h"
#include "ui/board/board_page.h"
#include "ui/screens/questions.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {
namespace {

using app::Sandbox;
using text::tr;

// Edits a board, asks the coach about it and plays on from it.
class EditorScreen : public Screen {
public:
    EditorScreen(Window& window, engine::Solutions& solutions)
        : Screen(window), sandbox_(window.settings().rules, os::entropy()), hints_(solutions) {}

    void tick() override {
        hints_.want(wants_hint() ? std::vector{question()} : std::vector<engine::Question>{});
        hints_.collect();
    }

    bool handle(const Input& input) override {
        const bool handled = (picks_cells() && handle_cell(input)) || perform(input.action);
        cursor_ = std::min<core::Cell>(cursor_, core::cell_count(board().size) - 1);
        tick();
        return handled;
    }

    void paste(const std::string& pasted) override { take_board(pasted); }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        BoardPage page{board()};
        Panel& panel = page.panel;
        if (picks_cells()) page.cursor = cursor_;
        panel.captions = {app::rules_label(board().size, sandbox_.rules().four_chance)};
        if (playing_) panel.facts = {{tr("Score"), std::to_string(sandbox_.score())}};
        panel.banner = {playing_ ? tr("Practice") : tr("Set up a board"), theme.card_value};
        const engine::Advice* advice = wants_hint() ? hints_.advice_on(question()) : nullptr;
        if (advice != nullptr)
            add_hint(panel, theme, question(), *advice);
        else
            panel.remarks = {{instructions(), theme.page}};
        if (hints_.thinking()) add_waiting(panel, theme, hints_.solving());
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        const std::vector others{Action::up, Action::down, Action::right};
        const KeyHint coach{Action::hint, coaching_ ? tr("Hide hints") : tr("Hint")};
        if (!playing_)
            return {{Action::left, tr("Cell"), others},
                    {Action::faster, tr("Tile"), {Action::slower}},
                    hint_for(Action::undo),
                    coach,
                    {Action::select, tr("Go on")},
                    hint_for(Action::back)};
        if (sandbox_.awaits_spawn())
            return {{Action::left, tr("Cell"), others},
                    hint_for(Action::undo),
                    {Action::select, tr("Place a 2")},
                    {Action::back, tr("Edit")}};
        return {{Action::left, tr("Move"), others},
                hint_for(Action::undo),
                coach,
                {Action::back, tr("Edit")}};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return hints_.wake_at(window_.now);
    }
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(board().size, 2);
    }

private:
    [[nodiscard]] const core::Board& board() const { return sandbox_.board(); }
    [[nodiscard]] bool picks_cells() const { return !playing_ || sandbox_.awaits_spawn(); }
    [[nodiscard]] engine::Question question() const {
        return {board(), sandbox_.rules(), window_.settings().level};
    }
    [[nodiscard]] bool wants_hint() const {
        return coaching_ && !sandbox_.awaits_spawn() && core::largest_tile(board()) > 0;
    }

    [[nodiscard]] std::string instructions() const {
        if (!playing_)
            return tr("Type a tile's number, click a cell to double it, or paste a board.");
        if (sandbox_.awaits_spawn())
            return tr("Where did the new tile appear? Choose its cell, then type 2 or 4.");
        return core::is_stuck(board()) ? tr("No move is possible.") : tr("Your move.");
    }

    bool handle_cell(const Input& input) {
        const auto digit = static_cast<char32_t>(folded(input.key)) - U'0';
        if (digit <= 9) {
            type_digit(static_cast<char>('0' + digit));
            return true;
        }
        typed_.clear();
        if (input.row) {
            const bool again = *input.row == cursor_;
            cursor_ = static_cast<core::Cell>(*input.row);
            if (playing_ && again) place(1);
            if (!playing_ && (again || board().cells[cursor_] == 0)) step_tile(+1);
        } else if (const auto direction = direction_of(input.action)) {
            step_cursor(*direction);
        } else if (playing_) {
            return input.action == Action::select && place(1);
        } else if (input.action == Action::faster || input.action == Action::slower) {
            step_tile(input.action == Action::faster ? +1 : -1);
        } else if (input.key == Key::backspace || input.key == Key::del) {
            sandbox_.set_tile(cursor_, 0);
        } else {
            return false;
        }
        return true;
    }

    // The cell takes the smallest tile that starts with what has been typed.
    void type_digit(char digit) {
        if (playing_) {
            if (digit == '2' || digit == '4') place(digit == '2' ? 1 : 2);
            return;
        }
        for (const std::string& digits : {typed_ + digit, std::string(1, digit)})
            for (core::Exponent tile = 0; tile <= game::largest_typed_tile; ++tile)
                if (game::tile_text(tile).starts_with(digits)) {
                    typed_ = digits;
                    sandbox_.set_tile(cursor_, tile);
                    return;
                }
    }

    void step_tile(int steps) {
        sandbox_.set_tile(
            cursor_, static_cast<core::Exponent>(std::clamp<int>(board().cells[cursor_] + steps, 0,
                                                                 game::largest_typed_tile)));
    }

    void step_cursor(core::Direction direction) {
        const auto [rows, columns] = board().size;
        constexpr std::array<Point, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        const Point step = steps[core::index_of(direction)];
        cursor_ = core::cell_at(board().size, (cursor_ / columns + step.y + rows) % rows,
                                (cursor_ % columns + step.x + columns) % columns);
    }

    bool place(core::Exponent tile) {
        if (!sandbox_.place({cursor_, tile})) window_.say(tr("That cell is not empty."));
        return true;
    }

    bool perform(Action action) {
        if (const auto direction = direction_of(action)) {
            if (sandbox_.move(*direction, spawns_))
                cursor_ = static_cast<core::Cell>(std::ranges::find(board().cells, 0) -
                                                  board().cells.begin());
        } else if (action == Action::undo) {
            if (!sandbox_.undo()) window_.say(tr("Nothing to undo."));
        } else if (action == Action::hint) {
            coaching_ = !coaching_;
        } else if (action == Action::select && !playing_) {
            offer_ways_on();
        } else if (action == Action::back && playing_) {
            playing_ = false;
            sandbox_.set_board(core::Board(board()));
        } else {
            return false;
        }
        return true;
    }

    void take_board(const std::string& written) {
        sandbox_.set_board(game::parse_board(written));
        cursor_ = 0;
        tick();
    }

    void offer_ways_on() {
        const auto needing_tiles = [this](const std::function<void()>& task) {
            return [this, task] {
                if (core::largest_tile(board()) == 0)
                    throw text::Error(tr("the board has no tile to move"));
                task();
                tick();
            };
        };
        const auto play = [&](Sandbox::Spawns spawns) {
            return needing_tiles([this, spawns] {
                playing_ = true;
                spawns_ = spawns;
            });
        };
        const auto type_board = [this] {
            open_prompt(window_,
                        {tr("Type a board"), tr("Rows from the top, like 2,2,0/0,4,0/0,0,0."),
                         game::longest_board_text,
                         [this](const std::string& typed) { take_board(typed); }});
        };
        const auto resize = [this] {
            ask_for_size(window_, [this](core::Size size) {
                sandbox_.resize(size);
                cursor_ = 0;
            });
        };
        open_choice(window_, "",
                    {{tr("Ask the coach"), needing_tiles([this] { coaching_ = true; })},
                     {tr("Play on with random tiles"), play(Sandbox::Spawns::random)},
                     {tr("Play on, placing each new tile"), play(Sandbox::Spawns::placed)},
                     {tr("Type a board"), type_board},
                     {tr("Board size"), resize},
                     {tr("Clear the board"), [this] { sandbox_.set_board({board().size}); }}});
    }

    Sandbox sandbox_;
    app::HintWorker hints_;
    core::Cell cursor_ = 0;
    std::string typed_;
    Sandbox::Spawns spawns_ = Sandbox::Spawns::random;
    bool playing_ = false;
    bool coaching_ = false;
};

} // namespace

void open_editor(Window& window, engine::Solutions& solutions) {
    window.open<EditorScreen>(solutions);
}

} // namespace ui
