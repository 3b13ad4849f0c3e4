#pragma once

#include "app/coaching/adviser.h"
#include "app/session.h"
#include "app/settings.h"
#include "engine/review/review.h"

namespace app {

// The coach at work on a game in play: hints, live grades and autoplay. Help counts as taken when
// it is given, so a hint that fails costs nothing.
class Assistant {
public:
    Assistant(Session& session, engine::Solutions& solutions)
        : session_(session), adviser_(solutions) {}

    void ask_for_hint(engine::Level level);
    void start_autoplay(Time now);

    // Drops the hint and ends autoplay.
    void stop();

    // Call just before the player's move, to have it graded.
    void grade(core::Direction direction, engine::Level level);
    void drop_grade();

    // Collects the coach's answers. In autoplay it calls `play` with each move that is due.
    void tick(const Settings& settings, Time now, const std::function<void(core::Direction)>& play);

    [[nodiscard]] std::optional<Time> wake_at(Time now) const;
    [[nodiscard]] bool autoplaying() const { return next_move_at_.has_value(); }
    [[nodiscard]] std::optional<double> solving() const { return adviser_.solving(); }
    [[nodiscard]] bool hint_is_coming() const { return hint_question_ && !hint_; }

    struct Hint {
        engine::Question question;
        engine::Advice advice;
    };
    struct Grading {
        engine::Question question;
        engine::GradedMove move;
    };
    [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
    [[nodiscard]] const std::optional<Grading>& last_grade() const { return last_grade_; }

private:
    struct PlannedMove {
        core::Board board;
        core::Direction direction;
    };
    struct MoveToGrade {
        engine::Question question;
        core::Direction direction;
    };

    [[nodiscard]] engine::Question question_now(engine::Level level) const;
    void update_questions();
    void take_answers();
    void play_due_moves(const Settings& settings, Time now,
                        const std::function<void(core::Direction)>& play);
    void plan_moves(const Settings& settings);

    Session& session_;
    Adviser adviser_;
    std::optional<engine::Question> hint_question_;
    std::optional<Hint> hint_;
    std::optional<MoveToGrade> to_grade_;
    std::optional<Grading> last_grade_;
    std::future<std::vector<PlannedMove>> coming_moves_;
    std::optional<Time> next_move_at_;
};

} // namespace app
