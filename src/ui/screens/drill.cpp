#include "ui/screens/drill.h"

#include "app/hints.h"
#include "app/words/lesson_words.h"
#include "game/notation.h"
#include "ui/board/board_page.h"
#include "ui/screens/cell_picker.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {
namespace {

using text::tr;
using text::tr_short;

class DrillScreen : public Screen {
public:
    DrillScreen(Window& window, coach::Drill drill, Spawns spawns, const coach::Lesson* lesson)
        : Screen(window), drill_(std::move(drill)), spawns_(spawns), lesson_(lesson) {}

    void tick() override {
        hints_.update(coaching_ && !sliding_ ? std::vector{request()}
                                             : std::vector<coach::HintRequest>{});
    }

    bool handle(const Input& input) override {
        motion_.reset();
        const bool handled = (sliding_ && place_new_tile(input)) || perform(input.action);
        drill_.helped = drill_.helped || coaching_;
        tick();
        if (lesson_ != nullptr && drill_.ended() && !result_) judge();
        return handled;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        const std::string tile = game::tile_text(drill_.tile());
        BoardPage page{sliding_ ? core::slide(attempt_.board(), *sliding_).board : attempt_.board(),
                       motion_};
        Panel& panel = page.panel;
        if (sliding_) page.cursor = cursor_;
        panel.cards = {
            // TRANSLATORS: Over a count of tries, such as "2 of 3", on a card 12 columns wide.
            {tr_short("Made {tile}", tile),
             drill_.tries() == 0
                 ? "-"
                 : tr_short("{done} of {all}", drill_.times_made(), drill_.tries())},
            {tr_short("Moves"), std::to_string(attempt_.cursor())}};
        panel.facts = {{tr_short("Score"), std::to_string(attempt_.position().score)}};
        const std::string task =
            drill_.made() ? tr("Try again, or review it.") : tr("Make {tile} from here.", tile);
        const coach::Hint* hint = coaching_ && !sliding_ ? hints_.hint_on(request()) : nullptr;
        if (result_)
            panel.remarks = {{app::result_text(*result_), passed() ? theme.good : theme.page}};
        else if (hint != nullptr)
            add_hint(page, theme, *hint);
        else
            panel.remarks = {
                {sliding_ ? tr("Where did the new tile appear? Choose its cell, then type 2 or 4.")
                          : task,
                 theme.strong}};
        if (lesson_ != nullptr)
            panel.banner = {passed() ? app::stars_label(result_->stars) : tr(lesson_->title),
                            theme.card_value};
        if (window_.program.adviser.solving())
            add_waiting(panel, theme, window_.program.adviser.solving());
        if (drill_.just_made() && !sliding_)
            page.announcement = {tr("You made {tile}!", tile), tile,
                                 text::tr_count("{count} move", "{count} moves", attempt_.cursor()),
                                 theme.tile(drill_.tile())};
        else if (attempt_.over())
            page.announcement = {tr("Game over"), "-", tr("Try again, or review it."),
                                 theme.ending};
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        const std::vector others{Action::up, Action::down, Action::right};
        if (sliding_)
            return {{Action::left, tr_short("Cell"), others},
                    key_hint_for(Action::undo),
                    {Action::select, tr_short("Place a 2")},
                    key_hint_for(Action::back)};
        std::vector<KeyHint> hints{
            {Action::left, tr_short("Move"), others},
            key_hint_for(Action::undo),
            {Action::hint, coaching_ ? tr_short("Hide hints") : tr_short("Hint")},
            key_hint_for(Action::review),
            key_hint_for(Action::back),
            {Action::restart, tr_short("Try again")}};
        if (passed())
            hints.push_back({Action::select, lesson_ == &coach::lessons().back()
                                                 ? tr_short("Done")
                                                 : tr_short("Next lesson")});
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return motion_ ? motion_->next_frame(window_.now) : std::nullopt;
    }
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(attempt_.rules().size, 2);
    }

private:
    [[nodiscard]] coach::HintRequest request() const {
        return window_.program.adviser.request_on(attempt_.board(), attempt_.rules(),
                                                  app::Adviser::Occasion::study);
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
            drill_.helped = drill_.helped || attempt_.cursor() < attempt_.steps().size();
            result_.reset();
            break;
        case Action::hint: coaching_ = !coaching_; break;
        case Action::review:
            open_review(window_, attempt_);
            drill_.helped = true;
            break;
        case Action::restart: try_again(); break;
        case Action::select:
            if (passed())
                go_to_next_lesson();
            else if (drill_.ended())
                try_again();
            break;
        default: return false;
        }
        return true;
    }

    void move(core::Direction direction) {
        const core::Board before = attempt_.board();
        const core::Slide slide = core::slide(before, direction);
        if (!slide.moved) return;
        if (spawns_ == Spawns::placed) {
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
                throw text::Error(tr("These odds never give a {tile}.", game::tile_text(tile)));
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

    void try_again() {
        drill_.try_again(os::entropy());
        sliding_.reset();
        result_.reset();
    }

    [[nodiscard]] bool passed() const { return result_ && result_->stars > 0; }

    void judge() {
        result_ = coach::result_of(*lesson_, drill_);
        if (passed()) window_.program.practice.finish_lesson(*lesson_, result_->stars);
    }

    void go_to_next_lesson() {
        close();
        if (lesson_ == &coach::lessons().back())
            window_.say(tr("That was the last lesson. Puzzles keep it fresh."));
        else
            open_lesson(window_, coach::lessons()[lesson_->number()]);
    }

    coach::Drill drill_;
    Spawns spawns_;
    const coach::Lesson* lesson_; // null for a position of the player's own
    std::optional<coach::DrillResult> result_;
    app::Hints hints_{window_.program.adviser};
    game::Game& attempt_ = drill_.attempt();
    std::optional<Motion> motion_;
    std::optional<core::Direction> sliding_; // a move whose new tile the player is still to place
    core::Cell cursor_ = 0;
    bool coaching_ = false;
};

} // namespace

void open_drill(Window& window, const game::SetUp& start, Spawns spawns) {
    window.open<DrillScreen>(
        coach::Drill(start, coach::Drill::tile_after(start.board), os::entropy()), spawns, nullptr);
}

void open_drill(Window& window, const coach::Lesson& lesson) {
    window.open<DrillScreen>(lesson.drill(os::entropy()), Spawns::random, &lesson);
}

} // namespace ui
