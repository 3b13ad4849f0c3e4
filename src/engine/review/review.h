#pragma once

#include "engine/parallel.h"
#include "game/game.h"

namespace engine {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder, forced };

// In English, for JSON; they are also marked for translation.
const char* grade_name(Grade grade);

struct GradedMove {
    std::size_t number = 0; // from 1
    core::Direction played = core::Direction::up;
    core::Direction best = core::Direction::up;
    Grade grade = Grade::forced;
    double loss = 0; // the chance given up, or else the share of the best move's value: 0 to 1
    Advice advice{};
};

struct Review {
    std::vector<GradedMove> moves;
    double accuracy = 100; // forced moves do not count

    [[nodiscard]] std::size_t count(Grade grade) const;

    // Inaccuracies and worse, the costliest first.
    [[nodiscard]] std::vector<GradedMove> worst(std::size_t most) const;
};

GradedMove grade_move(const Advice& advice, core::Direction played);

// Grades the moves up to the cursor. The result does not depend on the thread count.
Review review_game(const game::Game& game, Level level, const Crew& crew,
                   std::atomic<std::size_t>& done);

constexpr Level usual_review_level = Level::fast;

// Each thread has a cache of its own, so more would cost too much memory.
int usual_review_threads();

} // namespace engine
