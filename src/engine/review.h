#pragma once

#include "engine/advice.h"
#include "engine/level.h"
#include "game/game.h"

#include <atomic>

namespace engine {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder, forced };

// In English, for JSON; they are also marked for translation.
const char* grade_name(Grade grade);

struct GradedMove {
    std::size_t number = 0; // from 1
    core::Direction played = core::Direction::up;
    core::Direction best = core::Direction::up;
    Grade grade = Grade::forced;
    double loss = 0; // the share of the best move's value that was given up, 0 to 1
};

struct Review {
    std::vector<GradedMove> moves;
    double accuracy = 100; // forced moves do not count

    [[nodiscard]] std::size_t count(Grade grade) const;

    // Inaccuracies and worse, the costliest first.
    [[nodiscard]] std::vector<GradedMove> worst(std::size_t most) const;
};

struct ReviewProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> cancelled = false;
};

GradedMove grade_move(const Advice& advice, core::Direction played);

// Grades the moves up to the cursor. The result does not depend on the thread count.
Review review_game(const game::Game& game, Level level, int threads, ReviewProgress& progress);

// Each thread has a cache of its own, so more would cost too much memory.
int usual_review_threads();

} // namespace engine
