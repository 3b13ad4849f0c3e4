#include "ui/screens/exercise.h"

#include "app/words/labels.h"
#include "game/notation.h"
#include "ui/widgets/key_hints.h"

namespace ui {

using text::tr;

void ExerciseScreen::pose(const coach::HintRequest& position) {
    exercise_ = coach::Exercise(position);
    take_back();
}

void ExerciseScreen::take_back() {
    exercise_.take_back();
    continuation_.reset();
    motion_.reset();
}

void ExerciseScreen::tick() {
    hints_.update({exercise_.position(), exercise_.tried().value_or(exercise_.position())});
    if (const auto solved = answer() != nullptr ? exercise_.judge(*answer()) : std::nullopt)
        answered(*solved);
}

bool ExerciseScreen::handle(const Input& input) {
    if (const auto direction = direction_of(input.action))
        try_move(*direction);
    else if (input.action == Action::undo)
        take_back();
    else if (input.action == Action::hint && answer() == nullptr)
        exercise_.take_hint();
    else if (input.action == Action::hint)
        follow_best_move();
    else if (input.action == Action::select && answer() != nullptr)
        go_onward();
    else
        return false;
    return true;
}

void ExerciseScreen::try_move(core::Direction direction) {
    if (!exercise_.try_move(direction)) throw text::Error(tr("Nothing moves that way."));
    continuation_.reset();
    motion_.emplace(board(), game::Step{direction, {core::max_cells}}, window_.now,
                    window_.settings().animation);
    tick();
}

// Each press is a step, and the one after the last goes back to the answer.
void ExerciseScreen::follow_best_move() {
    const engine::Advice& advice = answer()->advice;
    if (!advice.is_personal()) return;
    if (!continuation_) {
        continuation_ = coach::continuation(board(), *advice.best, advice.target);
        continuation_->seek(0);
    }
    const core::Board before = continuation_->board();
    if (continuation_->redo()) {
        motion_.emplace(before, continuation_->played().back(), window_.now,
                        window_.settings().animation);
    } else {
        continuation_.reset();
        motion_.reset();
    }
}

// Against the move that was tried if that has a reason, and else against the position's wrong move.
const coach::Explanation& ExerciseScreen::explanation() const {
    const bool has_own = answer() != nullptr && answer()->explanation.reason;
    return (has_own ? answer() : position_hint())->explanation;
}

void ExerciseScreen::show_task(BoardPage& page) const {
    const Theme& theme = window_.theme();
    page.panel.remarks = {{tr("Which move gives the best chance of {tile}?",
                              game::tile_text(position_hint()->advice.target)),
                           theme.strong}};
    if (!exercise_.hinted()) return;
    const std::optional<coach::Reason>& reason = explanation().reason;
    page.panel.remarks.push_back(
        {reason ? tr(coach::info_of(reason->topic()).tip)
                : tr("Picture the board after each move. Which leaves you the most to do?"),
         theme.page});
    if (reason) page.marked = coach::cells_before(board(), *reason);
}

void ExerciseScreen::show_answer(BoardPage& page) const {
    const Theme& theme = window_.theme();
    const coach::GradedMove move = answer()->grade(*exercise_.tried()->played);
    const coach::Explanation& why = explanation();
    if (why.reason) page.panel.captions = {tr(coach::info_of(why.reason->topic()).label)};
    page.panel.moves = app::move_rows(*answer());
    if (continuation_) {
        page.board = continuation_->board();
        page.panel.moves.clear();
        page.panel.remarks = {{tr("Step {number} of {all}: {move}", continuation_->cursor(),
                                  continuation_->steps().size(),
                                  app::move_label(continuation_->played().back().direction)),
                               theme.good},
                              {tr("One way that the best move goes on."), theme.page}};
        return;
    }
    page.panel.remarks = {{app::judgement(move), style_of(theme, move.grade)},
                          {app::explanation_text(why), theme.page}};
    if (why.reason) page.marked = coach::cells_after(board(), *why.reason, move.played);
}

void ExerciseScreen::draw(Canvas& canvas, Rect body) const {
    BoardPage page{exercise_.tried() ? core::slide(board(), *exercise_.tried()->played).board
                                     : board(),
                   motion_};
    page.panel.banner = {title(), window_.theme().card_value};
    // An empty remark keeps the panel's place, so that the board does not move when the words come.
    page.panel.remarks = {{}};
    if (position_hint() == nullptr)
        add_waiting(page.panel, window_.theme(), window_.program.adviser.solving());
    else if (answer() == nullptr)
        show_task(page);
    else
        show_answer(page);
    draw_board_page(canvas, window_, body, page);
}

std::vector<KeyHint> ExerciseScreen::footer() const {
    const std::vector others{Action::up, Action::down, Action::right};
    if (answer() == nullptr)
        return {{Action::left, tr("Move"), others},
                key_hint_for(Action::hint),
                key_hint_for(Action::back)};
    std::vector<KeyHint> hints{{Action::left, tr("Try another"), others},
                               key_hint_for(Action::undo)};
    if (answer()->advice.is_personal()) hints.push_back({Action::hint, tr("What follows")});
    hints.insert(hints.end(), {key_hint_for(Action::back), {Action::select, onward_label()}});
    return hints;
}

std::optional<Time> ExerciseScreen::wake_at() const {
    return motion_ ? motion_->next_frame(window_.now) : std::nullopt;
}

Extent ExerciseScreen::minimum_size() const {
    return board_page_minimum(board().size, 2);
}

} // namespace ui
