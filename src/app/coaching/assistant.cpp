#include "app/coaching/assistant.h"

#include "core/slide.h"
#include "os/system.h"

namespace app {

engine::Question Assistant::question_now(engine::Level level) const {
    return {session_.game().board(), session_.game().rules(), level};
}

void Assistant::update_questions() {
    std::vector<engine::Question> questions;
    if (to_grade_) questions.push_back(to_grade_->question);
    if (hint_question_) questions.push_back(*hint_question_);
    adviser_.want(questions);
}

void Assistant::ask_for_hint(engine::Level level) {
    stop();
    hint_question_ = question_now(level);
}

void Assistant::start_autoplay(Time now) {
    stop();
    drop_grade();
    next_move_at_ = now;
}

void Assistant::stop() {
    hint_question_.reset();
    hint_.reset();
    coming_moves_ = {};
    next_move_at_.reset();
}

void Assistant::grade(core::Direction direction, engine::Level level) {
    session_.take_help();
    last_grade_.reset();
    to_grade_ = {question_now(level), direction};
}

void Assistant::drop_grade() {
    to_grade_.reset();
    last_grade_.reset();
}

void Assistant::tick(const Settings& settings, Time now,
                     const std::function<void(core::Direction)>& play) {
    try {
        update_questions();
        take_answers();
        if (next_move_at_) play_due_moves(settings, now, play);
    } catch (const std::bad_alloc&) {
        stop();
        drop_grade();
        update_questions();
        throw;
    }
}

void Assistant::take_answers() {
    adviser_.collect();
    if (const auto* advice = hint_is_coming() ? adviser_.advice_on(*hint_question_) : nullptr) {
        session_.take_help();
        hint_ = {*hint_question_, *advice};
    }
    if (const auto* advice = to_grade_ ? adviser_.advice_on(to_grade_->question) : nullptr) {
        last_grade_ = {to_grade_->question, engine::grade_move(to_grade_->question.board, *advice,
                                                               to_grade_->direction)};
        to_grade_.reset();
    }
}

void Assistant::play_due_moves(const Settings& settings, Time now,
                               const std::function<void(core::Direction)>& play) {
    constexpr std::array<Time, 4> pause_by_speed{Time(600), Time(220), Time(40), Time(0)};
    if (now >= *next_move_at_ && engine::is_ready(coming_moves_)) {
        const std::vector<PlannedMove> moves = coming_moves_.get();
        session_.take_help();
        for (const PlannedMove& move : moves)
            if (move.board == session_.game().board()) play(move.direction);
        next_move_at_ = now + pause_by_speed[static_cast<std::size_t>(settings.autoplay)];
    }
    if (session_.game().over())
        stop();
    else if (!coming_moves_.valid())
        plan_moves(settings);
}

// Flat out, the engine_thread plays a frame's worth ahead. The coach still sees one board at a
// time.
void Assistant::plan_moves(const Settings& settings) {
    const Time allowed(settings.autoplay == AutoplaySpeed::flat_out ? 15 : 0);
    coming_moves_ = adviser_.engine_thread().start([question = question_now(settings.level),
                                                    generator = session_.game().generator(),
                                                    allowed](engine::Engine& coach) mutable {
        const Time until = os::steady_now() + allowed;
        std::vector<PlannedMove> moves;
        while (moves.empty() || os::steady_now() < until) {
            const std::optional<core::Direction> direction = coach.choose(question);
            if (!direction) break;
            moves.push_back({question.board, *direction});
            question.board = core::slide(question.board, *direction).board;
            core::add_spawn(question.board, question.rules.four_chance, generator);
        }
        return moves;
    });
}

std::optional<Time> Assistant::wake_at(Time now) const {
    if (next_move_at_ > now) return next_move_at_;
    if (!next_move_at_ && !hint_is_coming() && !to_grade_) return std::nullopt;
    return now + (solving() ? progress_poll : answer_poll);
}

} // namespace app
