#include "app/session.h"

namespace app {
namespace {

std::optional<core::Direction> direction_of(Command command) {
    return command <= Command::right ? std::optional(static_cast<core::Direction>(command))
                                     : std::nullopt;
}

} // namespace

Outcome Session::run(Command command, Time now) {
    const std::optional<core::Direction> direction = direction_of(command);
    if (direction && !game().spawn_after(*direction)) return {.over = game().over()};
    stop_help();
    if (command != Command::hint) {
        grade_question_.reset();
        last_grade_.reset();
    }
    Outcome outcome;
    switch (command) {
    case Command::undo: outcome.changed = current_->undo(); break;
    case Command::redo: outcome.changed = current_->redo(); break;
    case Command::hint: hint_question_ = question_now(); break;
    case Command::autoplay: autoplay_.emplace(now); break;
    case Command::new_game:
        open_games_.start({game().rules()});
        current_ = open_games_.current();
        win_announced_ = has_reached_goal();
        outcome.changed = true;
        break;
    default:
        if (grading()) {
            current_->take_help();
            grade_question_ = question_now();
        }
        outcome = move(*direction);
    }
    outcome.over = game().over();
    return outcome;
}

bool Session::ends_ranking(Command command) const {
    if (!current_->is_ranked()) return false;
    if (const auto direction = direction_of(command))
        return grading() && game().spawn_after(*direction);
    if (command == Command::undo) return game().cursor() > 0;
    return (command == Command::hint || command == Command::autoplay) && !game().over();
}

Outcome Session::move(core::Direction direction) {
    const core::Board before = game().board();
    if (played_by_ == PlayedBy::script) current_->mark_scripted();
    current_->move(direction);
    const bool just_won = !win_announced_ && game().won_by_move(game().cursor());
    win_announced_ = win_announced_ || just_won;
    return {true, before, game().played().back(), just_won, game().over()};
}

// Undone moves count too.
bool Session::has_reached_goal() const {
    return game().milestones().back().tile >= game().rules().goal;
}

engine::Question Session::question_now() const {
    return {game().board(), game().rules(), settings_.level};
}

void Session::stop_help() {
    hint_question_.reset();
    hint_.reset();
    autoplay_.reset();
}

void Session::update_questions() {
    std::vector<engine::Question> questions;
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
    if (const auto* advice = grade_question_ ? hints_.advice_on(*grade_question_) : nullptr) {
        last_grade_ = {*grade_question_, engine::grade_move(grade_question_->board, *advice,
                                                            game().played().back().direction)};
        grade_question_.reset();
    }
    if (const auto* advice = hint_question_ ? hints_.advice_on(*hint_question_) : nullptr) {
        current_->take_hint();
        hint_ = {*hint_question_, *advice};
        hint_question_.reset();
    }
}

std::vector<Outcome> Session::play_due_moves(Time now) {
    std::vector<Outcome> outcomes;
    for (const Autoplay::Move& planned : autoplay_->take_due_moves(now, settings_.autoplay)) {
        // The plan fails if the game has just become a copy, which has new tiles of its own.
        if (planned.board != game().board()) break;
        current_->take_help();
        current_->note_activity(now);
        outcomes.push_back(move(planned.direction));
    }
    if (game().over())
        autoplay_.reset();
    else
        autoplay_->plan(hints_.engine_thread(), question_now(), game().generator(),
                        settings_.autoplay);
    return outcomes;
}

std::optional<Time> Session::wake_at(Time now) const {
    if (autoplay_ && autoplay_->next_move_at() > now) return autoplay_->next_move_at();
    if (!autoplay_ && !hint_question_ && !grade_question_) return std::nullopt;
    return hints_.next_look(now);
}

} // namespace app
