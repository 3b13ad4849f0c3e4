#pragma once

#include "app/coaching/hint.h"

// The course. Its texts are translated where they are shown, and a test holds every step against
// the coach.
namespace app {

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
    Theme theme;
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

// The first on that theme.
const Lesson& lesson_on(Theme theme);

const char* title_of(CoursePart part);
Cells marked_cells(const LessonStep& step);

// A move that gives up this much personal chance is called wrong.
constexpr double clear_loss = 0.03;

} // namespace app
