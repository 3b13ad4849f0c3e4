#pragma once

#include "coach/hint.h"

// The course. Its texts are translated where they are shown, and a test holds every step against
// the coach.
namespace coach {

struct LessonStep {
    const char* move;   // with its new tile, as in a record: "L 2 d1"
    const char* wrong;  // the moves that the text warns of: "UR"
    const char* marked; // the cells that matter: "a4 b4"
    const char* text;
};

enum class CoursePart : std::uint8_t { reach_512, win, go_on };

struct Lesson {
    const char* name; // in the store, so it never changes
    CoursePart part;
    Topic topic;
    const char* title;
    const char* board;
    std::vector<LessonStep> steps;
    const char* summary;
    const char* drill_board;
    core::Exponent drill_tile;

    // The steps as a game, with its cursor at the start.
    [[nodiscard]] game::Game game() const;
};

std::span<const Lesson> lessons();

// The first on that topic.
const Lesson& lesson_on(Topic topic);

const char* title_of(CoursePart part);
CellSet marked_cells(const LessonStep& step);

// A move that gives up this much personal chance is called wrong.
constexpr double clear_loss = 0.03;

// A player's way through a lesson's steps.
class LessonRun {
public:
    // Another move than the lesson's, which is shown until it is taken back.
    struct Detour {
        game::Step step;
        core::Board board;
        engine::Advice advice;
        std::optional<Explanation> why_wrong; // nothing if it is about as good
    };

    explicit LessonRun(const Lesson& lesson) : game_(lesson.game()) {}

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const std::optional<Detour>& detour() const { return detour_; }
    [[nodiscard]] bool finished() const { return game_.cursor() == game_.steps().size(); }
    [[nodiscard]] core::Direction taught() const { return game_.steps()[game_.cursor()].direction; }

    // The move with its new tile, or nothing if it moves nothing.
    std::optional<game::Step> try_move(core::Direction direction);

    // The detour if there is one, and else the last step.
    void take_back();

private:
    game::Game game_;
    std::optional<Detour> detour_;
};

} // namespace coach
