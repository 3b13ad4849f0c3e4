#include "ui/screens/exercise.h"

#include "app/words/labels.h"
#include "app/words/puzzle_words.h"
#include "ui/board/board_page.h"
#include "ui/board/comparison_view.h"
#include "ui/screens/combination.h"
#include "ui/screens/practice_input.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

namespace ui {

using text::tr;
using text::tr_short;

void ExerciseScreen::pose(const coach::HintRequest& position) {
    session_.pose(position);
    answer_.reset();
}

void ExerciseScreen::tick() {
    session_.tick();
    if (!session_.exercise() || session_.stage() == app::PracticeSession::Stage::asking) {
        answer_.reset();
    } else if (!answering()) {
        const coach::GradedMove compared = exercise().compared_move(*hint());
        answer_ = {compared, coach::reason_against(exercise().board(),
                                                   exercise().position().position.rules, compared)};
    }
}

bool ExerciseScreen::handle(const Input& input) {
    const bool is_move = direction_of(input.action).has_value();
    if (answering() && is_move) {
        session_.run(app::PracticeCommand::again);
    } else if (const auto command = practice_command_of(input.action)) {
        if (!session_.run(*command).changed && is_move && !exercise().tried())
            throw text::Error(tr("Nothing moves that way."));
    } else if (input.action == Action::select && !answering()) {
        session_.run(app::PracticeCommand::show);
    } else if (input.action == Action::select) {
        go_onward();
    } else if (input.action == Action::coach && answering()) {
        open_combination(window_, exercise().board(), answer_->reason);
    } else if (input.action == Action::lesson && answering() && answer_->reason) {
        open_lesson(window_, coach::lesson_on(answer_->reason->topic()));
    } else {
        return false;
    }
    ExerciseScreen::tick();
    return true;
}

void ExerciseScreen::draw_task(Canvas& canvas, Rect body) const {
    const Theme& theme = window_.theme();
    BoardPage page{exercise().board()};
    page.panel.banner = {title(), theme.card_value};
    // An empty remark keeps the panel's place, so that the board does not move when the words come.
    page.panel.remarks = {{}};
    if (hint() == nullptr)
        add_waiting(page.panel, theme, window_.program.adviser.solving());
    else
        page.panel.remarks = task(hint()->advice.target);
    if (hint() != nullptr && session_.hinted()) {
        if (window_.is_low()) page.panel.banner = {};
        page.panel.remarks = {{app::tip_text(*hint()), theme.strong}};
        if (hint()->reason) page.marked = coach::cells_before(page.board, *hint()->reason);
    }
    draw_board_page(canvas, window_, body, page);
}

std::string ExerciseScreen::worse_label() const {
    if (exercise().tried() == answer_->compared.played) return tr("Your try");
    const bool was_played =
        exercise().position().played && (!session_.puzzle() || session_.puzzle()->own);
    // TRANSLATORS: Labels a board by its move, as in "Played: Right 58%".
    return was_played ? tr("Played") : tr("Worse");
}

void ExerciseScreen::draw_answer(Canvas& canvas, Rect body) const {
    const Theme& theme = window_.theme();
    const auto& [move, reason] = *answer_;
    const core::Board& board = exercise().board();
    const bool solved = exercise().is_solved(*hint());
    const std::array boards{board_after(theme, board, move, move.played, worse_label(), reason),
                            board_after(theme, board, move, move.best, tr("Better"), reason)};
    const std::string outcome = app::outcome_text(exercise(), *hint());
    draw_comparison(
        canvas, theme, body,
        {outcome.empty() ? title() : outcome,
         outcome.empty() ? theme.strong
                         : style_of(theme, solved ? coach::Grade::best : move.grade)},
        boards,
        {{app::why_text(move, reason), theme.strong}, {app::chances_text(*hint()), theme.muted}});
}

void ExerciseScreen::draw(Canvas& canvas, Rect body) const {
    if (answering())
        draw_answer(canvas, body);
    else
        draw_task(canvas, body);
}

std::vector<KeyHint> ExerciseScreen::footer() const {
    if (!answering())
        return {key_hint_for(Action::hint),
                {Action::left, tr_short("Move"), {Action::up, Action::down, Action::right}},
                key_hint_for(Action::back),
                {Action::select, tr_short("Show me")}};
    std::vector<KeyHint> hints{{Action::left, tr_short("Try again")}};
    if (answer_->reason) hints.push_back({Action::lesson, tr_short("Lesson")});
    offer_combination(hints, Action::coach, answer_->reason);
    hints.insert(hints.end(), {key_hint_for(Action::back), {Action::select, onward_label()}});
    return hints;
}

Extent ExerciseScreen::minimum_size() const {
    return board_page_minimum(session_.board().value_or(core::Board()).size, 2);
}

} // namespace ui
