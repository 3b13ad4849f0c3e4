#include "ui/screens/drill.h"

#include "app/coaching/hint_worker.h"
#include "game/notation.h"
#include "ui/board/board_page.h"
#include "ui/screens/cell_picker.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

class DrillScreen : public Screen {
public:
    DrillScreen(Window& window, engine::Solutions& solutions, Drill drill)
        : Screen(window), drill_(std::move(drill)), hints_(solutions) {}

    void tick() override {
        hints_.want(coaching_ && !sliding_ ? std::vector{question()}
                                           : std::vector<app::Question>{});
        hints_.collect();
    }

    bool handle(const Input& input) override {
        motion_.reset();
        const bool handled = (sliding_ && place_new_tile(input)) || perform(input.action);
        tick();
        return handled;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        const std::string tile = game::tile_text(drill_.tile);
        BoardPage page{sliding_ ? core::slide(attempt_.board(), *sliding_).board : attempt_.board(),
                       motion_};
        Panel& panel = page.panel;
        if (sliding_) page.cursor = cursor_;
        const int ended = made() || attempt_.over() ? 1 : 0;
        panel.cards = {
            {tr("Made {}", tile), tr("{} of {}", times_made_ + (made() ? 1 : 0), tries_ + ended)},
            {tr("Moves"), std::to_string(attempt_.cursor())}};
        panel.facts = {{tr("Score"), std::to_string(attempt_.position().score)}};
        const std::string task =
            made() ? tr("Try again, or review it.") : tr("Make {} from here.", tile);
        const app::Hint* hint = coaching_ && !sliding_ ? hints_.hint_on(question()) : nullptr;
        if (hint != nullptr)
            add_hint(panel, theme, *hint);
        else
            panel.remarks = {
                {sliding_ ? tr("Where did the new tile appear? Choose its cell, then type 2 or 4.")
                          : task,
                 theme.strong}};
        if (hints_.solving()) add_waiting(panel, theme, hints_.solving());
        if (just_made())
            page.announcement = {tr("You made {}!", tile), tile,
                                 text::tr_count("{} move", "{} moves", attempt_.cursor()),
                                 theme.tile(drill_.tile)};
        else if (attempt_.over())
            page.announcement = {tr("Game over"), "-", tr("Try again, or review it."),
                                 theme.ending};
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        const std::vector others{Action::up, Action::down, Action::right};
        if (sliding_)
            return {{Action::left, tr("Cell"), others},
                    key_hint_for(Action::undo),
                    {Action::select, tr("Place a 2")},
                    key_hint_for(Action::back)};
        std::vector<KeyHint> hints{{Action::left, tr("Move"), others},
                                   key_hint_for(Action::undo),
                                   {Action::hint, coaching_ ? tr("Hide hints") : tr("Hint")},
                                   key_hint_for(Action::review),
                                   key_hint_for(Action::back),
                                   {Action::restart, tr("Try again")}};
        if (made() && drill_.go_onward) hints.push_back({Action::select, drill_.onward_label});
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return earliest({motion_ ? motion_->next_frame(window_.now) : std::nullopt,
                         hints_.wake_at(window_.now)});
    }
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(drill_.start.board.size, 2);
    }

private:
    [[nodiscard]] game::Game new_attempt() const {
        return game::Game({drill_.start.rules, drill_.start.board, os::entropy(),
                           game::Opening::chosen, std::nullopt});
    }
    [[nodiscard]] bool made() const { return core::largest_tile(attempt_.board()) >= drill_.tile; }
    [[nodiscard]] bool just_made() const {
        return made() && !sliding_ &&
               core::largest_tile(attempt_.position_after(attempt_.cursor() - 1).board) <
                   drill_.tile;
    }
    [[nodiscard]] app::Question question() const {
        return {{attempt_.board(), attempt_.rules(), window_.settings().level},
                app::aim_for(window_.settings().aim, attempt_.board())};
    }

    bool perform(Action action) {
        if (const auto direction = direction_of(action)) {
            move(*direction);
            return true;
        }
        switch (action) {
        case Action::undo:
            if (!std::exchange(sliding_, std::nullopt) && !attempt_.undo())
                window_.say(tr("Nothing to undo."));
            break;
        case Action::hint: coaching_ = !coaching_; break;
        case Action::review: window_.routes.review({attempt_, "", std::nullopt}); break;
        case Action::restart: try_again(); break;
        case Action::select:
            if (made() && drill_.go_onward) {
                window_.screens.close(*this);
                drill_.go_onward();
            } else if (made() || attempt_.over()) {
                try_again();
            }
            break;
        default: return false;
        }
        return true;
    }

    void move(core::Direction direction) {
        const core::Board before = attempt_.board();
        const core::Slide slide = core::slide(before, direction);
        if (!slide.moved) return;
        if (drill_.spawns == Drill::Spawns::placed) {
            sliding_ = direction;
            cursor_ = static_cast<core::Cell>(std::ranges::find(slide.board.cells, 0) -
                                              slide.board.cells.begin());
            return;
        }
        attempt_.play(direction, game::unknown_delay);
        motion_.emplace(before, attempt_.played().back(), window_.now,
                        window_.settings().animation);
    }

    bool place_new_tile(const Input& input) {
        const auto place = [this](core::Exponent tile) {
            const game::StepFault fault = attempt_.append({*sliding_, {cursor_, tile}});
            if (fault == game::StepFault::impossible_tile)
                throw text::Error(tr("These odds never give a {}.", game::tile_text(tile)));
            if (fault != game::StepFault::none) throw text::Error(tr("That cell is not empty."));
            sliding_.reset();
        };
        if (const auto digit = digit_typed(input)) {
            if (digit == '2' || digit == '4') place(digit == '2' ? 1 : 2);
        } else if (const auto direction = direction_of(input.action)) {
            cursor_ = stepped_cell(attempt_.rules().size, cursor_, *direction);
        } else if (input.row && *input.row != cursor_) {
            cursor_ = static_cast<core::Cell>(*input.row);
        } else if (input.row || input.action == Action::select) {
            place(1);
        } else {
            return false;
        }
        return true;
    }

    // An attempt that is given up counts as a try.
    void try_again() {
        tries_ += attempt_.cursor() > 0 ? 1 : 0;
        times_made_ += made() ? 1 : 0;
        attempt_ = new_attempt();
        sliding_.reset();
    }

    Drill drill_;
    app::HintWorker hints_;
    game::Game attempt_ = new_attempt();
    std::optional<Motion> motion_;
    std::optional<core::Direction> sliding_; // a move whose new tile the player is still to place
    core::Cell cursor_ = 0;
    int tries_ = 0;      // before this attempt
    int times_made_ = 0; // in those
    bool coaching_ = false;
};

} // namespace

void open_drill(Window& window, engine::Solutions& solutions, Drill drill) {
    window.open<DrillScreen>(solutions, std::move(drill));
}

} // namespace ui
