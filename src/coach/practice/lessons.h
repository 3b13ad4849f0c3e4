#pragma once

#include "coach/aim.h"
#include "coach/practice/drill.h"
#include "coach/practice/ideas.h"
#include "coach/reasons.h"
#include "coach/topics.h"

#include <map>
#include <string>

// The course. Its texts are translated where they are shown, and a test holds every step against
// the coach.
namespace coach {

struct LessonStep {
    const char* position;
    core::Direction answer;
    Idea idea;
    std::uint64_t tile_value; // of the tile that the idea and the question are about
    const char* question;

    [[nodiscard]] core::Board board() const;
    [[nodiscard]] core::Exponent tile() const;

    // The cells that show the idea after this move. None if it misses the idea.
    [[nodiscard]] CellSet shown_by(core::Direction move) const;
};

enum class CoursePart : std::uint8_t { reach_512, win, go_on };

struct Lesson {
    const char* name; // in the store, so it never changes
    CoursePart part;
    std::vector<Topic> topics; // of the mistakes that lead to it
    const char* title;
    std::vector<LessonStep> steps;
    const char* summary;
    const char* drill_board;
    std::uint64_t drill_tile_value;
    const char* merged_name = ""; // of a former lesson that is now part of this one

    [[nodiscard]] Drill drill(std::uint64_t seed) const;
    [[nodiscard]] std::size_t number() const; // from 1
};

std::span<const Lesson> lessons();

// Every topic has one lesson.
const Lesson& lesson_on(Topic topic);

// Stars as they are stored, by the names of today's lessons. A lesson that has taken in another has
// the better result of the two.
using StarsByLesson = std::map<std::string, int>;
StarsByLesson stars_by_lesson(const StarsByLesson& stored);

const char* title_of(CoursePart part);

// A player's way through a lesson's steps.
class LessonRun {
public:
    explicit LessonRun(const Lesson& lesson) : lesson_(&lesson) {}

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] std::size_t steps_done() const { return steps_done_; }
    [[nodiscard]] bool finished() const { return steps_done_ == lesson_->steps.size(); }

    // Once the lesson is finished, the last one.
    [[nodiscard]] const LessonStep& step() const {
        return lesson_->steps[steps_done_ - (finished() ? 1 : 0)];
    }

    // The move that is on show until `go_on`.
    [[nodiscard]] std::optional<core::Direction> tried() const { return tried_; }

    // A first wrong try earns a look at the tiles that matter, and a second the answer.
    [[nodiscard]] CellSet tiles_pointed_out() const;
    [[nodiscard]] bool tells_answer() const { return misses_ > 1; }
    void ask_for_answer() { misses_ += 2; }

    // False if it moves nothing.
    bool try_move(core::Direction move);

    // To the next step after the right move, and back to the question after a wrong one.
    void go_on();

private:
    const Lesson* lesson_;
    std::size_t steps_done_ = 0;
    int misses_ = 0;
    std::optional<core::Direction> tried_;
};

constexpr int most_stars = 3;

struct DrillResult {
    struct MissedMove {
        std::uint32_t number;
        core::Direction played, better;
        std::optional<Reason> reason;
    };

    // None if it was failed, one if passed with help, two without, and three with no mistake
    // either.
    int stars = 0;
    std::optional<MissedMove> missed{}; // the move that the review of a failed drill blames
};

// The attempt must have ended. The player's choice of aim decides what its review blames.
DrillResult result_of(const Drill& drill, AimChoice choice = AimChoice::automatic);

} // namespace coach
