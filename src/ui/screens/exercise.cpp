#include "ui/screens/exercise.h"

#include "game/notation.h"
#include "text/translate.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {

using text::tr;

void ExerciseScreen::pose(const engine::Question& question) {
    question_ = question;
    first_try_ = true;
    take_back();
    hints_.want({question_});
}

void ExerciseScreen::take_back() {
    tried_.reset();
    graded_.reset();
    motion_.reset();
}

void ExerciseScreen::tick() {
    hints_.collect();
    const engine::Advice* advice = hints_.advice_on(question_);
    if (!tried_ || graded_ || advice == nullptr) return;
    graded_ = engine::grade_move(question_.board, *advice, *tried_);
    if (std::exchange(first_try_, false)) answered(*graded_);
}

bool ExerciseScreen::handle(const Input& input) {
    // A further arrow tries that move instead, from the same position.
    if (const auto direction = direction_of(input.action)) {
        if (!core::slide(question_.board, *direction).moved) {
            window_.say(tr("Nothing moves that way."));
            return true;
        }
        take_back();
        tried_ = direction;
        motion_.emplace(question_.board, game::Step{*direction, {core::max_cells}}, window_.now,
                        window_.settings().animation);
        tick();
    } else if (input.action == Action::undo) {
        take_back();
    } else if (input.action == Action::select && graded_) {
        go_onward(engine::GradedMove(*graded_));
    } else {
        return false;
    }
    return true;
}

std::string ExerciseScreen::task() const {
    return tr("Which move gives the best chance of {}?", game::tile_text(question_.target()));
}

void ExerciseScreen::add_outcome(Panel& panel, const engine::GradedMove& move) const {
    add_grade(panel, window_.theme(), question_, move);
    panel.moves = app::standings(question_, *hints_.advice_on(question_));
}

void ExerciseScreen::draw(Canvas& canvas, Rect body) const {
    BoardPage page{tried_ ? core::slide(question_.board, *tried_).board : question_.board, motion_};
    page.panel.banner = {title(), window_.theme().card_value};
    if (graded_)
        add_outcome(page.panel, *graded_);
    else
        page.panel.remarks = {{task(), window_.theme().page}};
    if (tried_ && !graded_ && hints_.thinking())
        add_waiting(page.panel, window_.theme(), hints_.solving());
    draw_board_page(canvas, window_, body, page);
}

std::vector<KeyHint> ExerciseScreen::footer() const {
    const std::vector others{Action::up, Action::down, Action::right};
    if (!graded_) return {{Action::left, tr("Move"), others}, hint_for(Action::back)};
    return {{Action::left, tr("Try another"), others},
            hint_for(Action::undo),
            hint_for(Action::back),
            {Action::select, onward_label(*graded_)}};
}

std::optional<Time> ExerciseScreen::wake_at() const {
    return earliest({motion_ ? motion_->next_frame(window_.now) : std::nullopt,
                     tried_ ? hints_.wake_at(window_.now) : std::nullopt});
}

Extent ExerciseScreen::minimum_size() const {
    return board_page_minimum(question_.board.size, 2);
}

} // namespace ui
