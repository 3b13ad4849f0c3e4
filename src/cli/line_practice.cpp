#include "cli/line_practice.h"

#include "app/words/coach_words.h"
#include "app/words/labels.h"
#include "app/words/lesson_words.h"
#include "app/words/narration.h"
#include "app/words/puzzle_words.h"
#include "app/words/reason_words.h"
#include "cli/replies.h"
#include "cli/review_report.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "text/width.h"

namespace cli {
namespace {

using app::PracticeCommand;
using text::tr;
using Stage = app::PracticeSession::Stage;

std::optional<PracticeCommand> practice_command(std::string_view word,
                                                std::optional<app::PlayCommand> command) {
    if (word == "show") return PracticeCommand::show;
    if (word == "again") return PracticeCommand::again;
    if (command == app::PlayCommand::hint) return PracticeCommand::hint;
    if (command == app::PlayCommand::undo) return PracticeCommand::undo;
    const auto direction = command ? app::direction_of(*command) : std::nullopt;
    return direction ? std::optional(app::practice_command_for(*direction)) : std::nullopt;
}

std::string how_to_answer() {
    // TRANSLATORS: The first "game" is a command, and is not translated.
    return tr("Answer with a move, or type game to go back to your game.");
}

std::string solution_lines(const coach::CombinationRun& run) {
    const core::Board& board = run.game().board();
    return app::combination_text(board, *run.sure_move(), run.remaining()) + "\n" +
           app::played_out_lines(board, *run.sure_move(), run.remaining());
}

} // namespace

// A puzzle that has ended stays in the session, for `again` and `show`.
std::optional<core::Board> LinePractice::board() const {
    if (steps_) return steps_->step().board();
    return session_.stage() == Stage::asking ? session_.board() : std::nullopt;
}

std::optional<std::string> LinePractice::obey(const std::vector<std::string_view>& words,
                                              std::optional<app::PlayCommand> command) {
    news_.clear();
    if (words.size() == 2 && words[0] == "lesson") {
        const std::uint64_t number = text::parse_number(words[1]).value_or(0);
        if (number < 1 || number > coach::lessons().size())
            throw text::Error(
                tr("{command} needs a number from 1 to {most}", words[0], coach::lessons().size()));
        return start_lesson(coach::lessons()[number - 1]);
    }
    if (words.size() != 1) return std::nullopt;
    if (words[0] == "lesson") return list_lessons();
    if (words[0] == "puzzle") return start_puzzle();
    if (words[0] == "game") {
        close();
        return tr("Back to your game.");
    }
    const std::optional<PracticeCommand> meant = practice_command(words[0], command);
    if (!board() && (command || !meant)) return std::nullopt;
    if (meant) return run(*meant);
    return command || words[0] == "review" ? std::optional(how_to_answer()) : std::nullopt;
}

void LinePractice::add_fields(Json& state) const {
    if (board()) state["position"] = rows_json(*board());
    if (const auto& run = session_.played_out(); run && board())
        state["combination"] = combination_json(run->remaining());
    state.update(news_);
}

void LinePractice::close() {
    steps_.reset();
    session_.close();
}

bool LinePractice::wait_for_coach() {
    wait_until_([&] {
        session_.tick();
        return !session_.waits_for_coach();
    });
    return !session_.waits_for_coach();
}

std::string LinePractice::list_lessons() {
    const store::LessonStars done = practice_.lessons_done();
    std::string lines;
    for (const coach::Lesson& lesson : coach::lessons()) {
        lines += text::pad_left(std::to_string(lesson.number()), 2) + " " + tr(lesson.title);
        if (const auto found = done.find(lesson.name); found != done.end())
            lines += " (" +
                     (found->second == 0
                          // TRANSLATORS: A lesson that has been passed.
                          ? tr("done")
                          : text::tr_count("{count} star", "{count} stars", found->second)) +
                     ")";
        lines += "\n";
    }
    // TRANSLATORS: "lesson" is a command, and is not translated.
    return lines + tr("Type lesson and a number to take one.");
}

std::string LinePractice::question() const {
    if (steps_)
        return tr("{subject}: {detail}", app::step_caption(*steps_),
                  steps_->finished() ? tr(steps_->lesson().summary) : app::question_text(*steps_));
    return session_.played_out() ? app::played_out_text(*session_.played_out())
                                 : app::task_text(session_.hint()->advice.target);
}

std::string LinePractice::start_lesson(const coach::Lesson& lesson) {
    close();
    steps_.emplace(lesson);
    return tr(lesson.title) + "\n" + how_to_answer() + "\n" + question();
}

std::string LinePractice::start_puzzle() {
    close();
    session_.ask_puzzle();
    if (!wait_for_coach()) return {};
    return app::sentences({question(), app::origin_text(*session_.puzzle())}) + "\n" +
           how_to_answer();
}

std::string LinePractice::run(PracticeCommand command) {
    if (steps_) return answer_step(command);
    if (!session_.board())
        // TRANSLATORS: "lesson" and "puzzle" are commands, and are not translated.
        throw text::Error(tr("no drill or puzzle is open; type lesson or puzzle"));
    // In line mode a drill has no review, so to be shown is to take a hint.
    if (session_.drill() && command == PracticeCommand::show) command = PracticeCommand::hint;
    const bool was_open = board().has_value();
    const app::PracticeOutcome outcome = session_.run(command);
    if (!wait_for_coach()) return {};
    if (was_open && !board()) news_["solved"] = session_.stage() == Stage::right;
    if (!outcome.changed && app::direction_of(command)) return tr("Nothing moves that way.");
    if (!outcome.changed && command == PracticeCommand::undo) return tr("Nothing to undo.");
    return session_.drill() ? tell_drill(command, outcome) : tell_puzzle(command, outcome);
}

std::string LinePractice::answer_step(PracticeCommand command) {
    if (command == PracticeCommand::undo) return tr("Nothing to undo.");
    if (command == PracticeCommand::hint || command == PracticeCommand::show)
        steps_->ask_for_answer();
    const std::optional<core::Direction> move = app::direction_of(command);
    if (!move) return question();
    const coach::LessonStep& step = steps_->step();
    if (!steps_->try_move(*move)) return tr("Nothing moves that way.");
    steps_->go_on();
    std::string words =
        app::sentences({app::reply_text(step, *move), app::cost_text(step, *move)}) + "\n" +
        question();
    if (!steps_->finished()) return words;
    const coach::Lesson& lesson = steps_->lesson();
    steps_.reset();
    session_.start_drill(lesson);
    return words + "\n" + app::drill_offer_text(lesson);
}

std::string LinePractice::tell_drill(PracticeCommand command, const app::PracticeOutcome& outcome) {
    if (command == PracticeCommand::hint) return hint_text(*session_.hint(), false);
    if (command == PracticeCommand::undo) return tr("Undone.");
    if (!outcome.move) return tr("The drill starts again.");
    const std::string words = app::narrate(outcome.before, *outcome.move);
    return session_.result() ? words + "\n" + end_drill() : words;
}

std::string LinePractice::end_drill() {
    const coach::DrillResult& result = *session_.result();
    std::string words = app::result_text(result) + "\n";
    news_["stars"] = result.stars;
    if (result.stars > 0) {
        close();
        return words + tr("Back to your game.");
    }
    if (const auto& missed = result.missed) {
        const core::Board before =
            session_.drill()->attempt().position_after(missed->number - 1).board;
        if (missed->reason) words += app::reason_text(missed->reason) + "\n";
        words +=
            tr("The board before move {number}:", missed->number) + "\n" + app::board_lines(before);
        news_["turning_point"] = {{"number", missed->number},
                                  {"board", rows_json(before)},
                                  {"played", game::direction_name(missed->played)},
                                  {"best", game::direction_name(missed->better)}};
    }
    session_.run(PracticeCommand::again);
    return words + tr("The drill starts again.");
}

std::string LinePractice::tell_puzzle(PracticeCommand command,
                                      const app::PracticeOutcome& outcome) {
    if (command == PracticeCommand::hint)
        return session_.played_out() ? app::played_out_tip(*session_.played_out())
                                     : app::tip_text(*session_.hint());
    const std::string move = outcome.move ? app::narrate(outcome.before, *outcome.move) + "\n" : "";
    return move + (session_.stage() == Stage::asking ? question() : end_puzzle());
}

std::string LinePractice::end_puzzle() {
    // TRANSLATORS: "puzzle" is a command, and is not translated.
    const std::string back = tr("Back to your game. Type puzzle for another.");
    if (const auto& exercise = session_.exercise()) {
        const coach::Hint& hint = *session_.hint();
        return app::sentences({app::outcome_text(*exercise, hint), app::chances_text(hint)}) +
               "\n" +
               comparison_text(exercise->board(), exercise->position().position.rules,
                               exercise->compared_move(hint)) +
               back;
    }
    const coach::CombinationRun& run = *session_.played_out();
    if (session_.stage() == Stage::shown) return solution_lines(run) + back;
    news_["position"] = rows_json(run.game().board());
    if (run.made()) return question() + "\n" + back;
    return question() + "\n" + app::board_lines(run.game().board()) +
           // TRANSLATORS: "again", "show" and "puzzle" are commands, and are not translated.
           tr("Back to your game. Type again for another try, show for the answer, or puzzle for "
              "another puzzle.");
}

} // namespace cli
