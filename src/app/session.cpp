#include "app/session.h"

namespace app {

Outcome Session::run(Command command, Time now) {
    const std::optional<core::Direction> direction = direction_of(command);
    if (direction && !game().can_move(*direction)) return {.over = game().over()};
    stop_help();

    Outcome outcome;
    switch (command) {
    case Command::undo: outcome.changed = current_->undo(); break;
    case Command::redo: outcome.changed = current_->redo(); break;
    case Command::hint: hint_question_ = question_now(); break;
    case Command::autoplay:
        if (!game().over()) autoplay_.emplace(now);
        break;
    case Command::new_game:
        open_games_.start({game().rules()});
        current_ = open_games_.current();
        win_announced_ = has_reached_goal();
        outcome.changed = true;
        break;
    default:
        forget_last_move();
        if (grading() && can_take_help()) {
            grade_question_ = question_now();
            grade_question_->played = direction;
        }
        outcome = move(*direction);
    }
    if (!direction && (outcome.changed || autoplay_)) forget_last_move();
    if ((outcome.changed || autoplay_) && !grade_question_) recent_moves_.clear();
    outcome.over = game().over();
    return outcome;
}

// A move is never held up for its grade. The front already says that the game is not being saved.
bool Session::can_take_help() {
    try {
        current_->mark_assisted();
        return true;
    } catch (const text::Error&) {
        return false;
    }
}

bool Session::ends_ranking(Command command) const {
    if (!current_->is_ranked()) return false;
    if (const auto direction = direction_of(command))
        return grading() && game().can_move(*direction);
    if (command == Command::undo) return game().cursor() > 0;
    return (command == Command::hint || command == Command::autoplay) && !game().over();
}

Outcome Session::move(core::Direction direction) {
    const core::Board before = game().board();
    if (played_by_ == PlayedBy::script) current_->mark_scripted();
    current_->move(direction);
    if (game().over() && played_by_ == PlayedBy::person &&
        game().rules().size == core::classic_size)
        coming_review_ = hints_.engine_thread().start(
            [ended = game(), aim = aim_for(settings_.aim, game().board())](
                engine::Engine& /*engine*/) { return review_personally(ended, aim); });
    const bool just_won = !win_announced_ && game().won_by_move(game().cursor());
    win_announced_ = win_announced_ || just_won;
    return {true, before, game().played().back(), just_won, game().over()};
}

void Session::forget_last_move() {
    grade_question_.reset();
    last_grade_.reset();
    coming_review_ = {};
    final_review_.reset();
}

// Undone moves count too.
bool Session::has_reached_goal() const {
    return game().milestones().back().tile >= game().rules().goal;
}

Question Session::question_now() {
    // Only 4x4 has personal chances, so no other board needs the store asked.
    const auto next_tile =
        game().rules().size == core::classic_size ? records_.next_tile() : std::nullopt;
    return {{game().board(), game().rules(), settings_.level},
            aim_for(settings_.aim, game().board(), next_tile),
            std::nullopt,
            played_by_ == PlayedBy::script};
}

void Session::grade_recent_moves(std::optional<core::Exponent> aim) {
    constexpr std::size_t most = 52;
    recent_moves_.clear();
    game::Position position =
        game().position_after(game().cursor() - std::min(game().cursor(), most));
    for (const game::Step& step : game().played().subspan(position.moves)) {
        if (const auto advice = personal_advice_on(position.board, game().rules(), aim))
            recent_moves_.push_back(grade_personally(position.board, *advice, step.direction));
        else
            recent_moves_.clear();
        game::advance(position, step);
    }
}

void Session::stop_help() {
    hint_question_.reset();
    hint_.reset();
    autoplay_.reset();
}

void Session::update_questions() {
    std::vector<Question> questions;
    if (grade_question_) questions.push_back(*grade_question_);
    if (hint_question_) questions.push_back(*hint_question_);
    hints_.want(questions);
}

std::vector<Outcome> Session::tick(Time now) {
    try {
        update_questions();
        take_answers();
        return autoplay_ ? play_due_moves(now) : std::vector<Outcome>{};
    } catch (...) {
        // Otherwise the front would wait for an answer that never comes.
        stop_help();
        grade_question_.reset();
        update_questions();
        throw;
    }
}

void Session::take_answers() {
    hints_.collect();
    if (engine::is_ready(coming_review_)) final_review_ = coming_review_.get();
    if (const Hint* answer = grade_question_ ? hints_.hint_on(*grade_question_) : nullptr) {
        last_grade_ = *answer;
        grade_question_.reset();
        grade_recent_moves(answer->question.aim);
    }
    if (const Hint* answer = hint_question_ ? hints_.hint_on(*hint_question_) : nullptr) {
        current_->mark_assisted();
        hint_ = *answer;
        hint_question_.reset();
        personal_hints_ += answer->personal ? 1 : 0;
    }
}

std::vector<Outcome> Session::play_due_moves(Time now) {
    std::vector<Outcome> outcomes;
    for (const Autoplay::Move& planned : autoplay_->take_due_moves(now, settings_.autoplay)) {
        // The plan fails if the game has just become a copy, which has new tiles of its own.
        if (planned.board != game().board()) break;
        current_->mark_assisted();
        current_->note_activity(now);
        outcomes.push_back(move(planned.direction));
    }
    if (game().over())
        autoplay_.reset();
    else
        autoplay_->plan(hints_.engine_thread(), {game().board(), game().rules(), settings_.level},
                        game().generator(), settings_.autoplay);
    return outcomes;
}

bool Session::wait_for_coach(Time longest) const {
    return hints_.wait(longest) && (!coming_review_.valid() ||
                                    coming_review_.wait_for(longest) == std::future_status::ready);
}

std::optional<Time> Session::wake_at(Time now) const {
    if (autoplay_ && autoplay_->next_move_at() > now) return autoplay_->next_move_at();
    if (!autoplay_ && !hint_question_ && !grade_question_ && !coming_review_.valid())
        return std::nullopt;
    return hints_.next_look(now);
}

} // namespace app
