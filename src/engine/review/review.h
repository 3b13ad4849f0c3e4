#pragma once

#include "engine/parallel.h"
#include "game/game.h"

namespace engine {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder, forced };

// The largest loss that still earns best, good, inaccuracy and mistake.
using GradeLimits = std::array<double, 4>;
inline constexpr GradeLimits grade_limits{0, 0.02, 0.05, 0.2};

constexpr bool is_serious(Grade grade) {
    return grade == Grade::mistake || grade == Grade::blunder;
}
constexpr bool is_error(Grade grade) {
    return grade == Grade::inaccuracy || is_serious(grade);
}

// For JSON.
const char* grade_name(Grade grade);

// Kept small, since a review may hold millions.
struct GradedMove {
    std::uint32_t number = 0; // from 1
    core::Direction played = core::Direction::up;
    core::Direction best = core::Direction::up;
    Grade grade = Grade::forced;
    core::Exponent target = 0;
    Precision precision = Precision::unknown;
    bool personal = false; // the chances are a typical player's, and the target is the aim
    float loss = 0;        // the chance given up or, without chances, a stand-in for it: 0 to 1
    std::array<float, core::directions.size()> chances{-1, -1, -1, -1}; // negative for none

    [[nodiscard]] std::optional<double> chance(core::Direction direction) const {
        const double stored = chances[core::index_of(direction)];
        return stored < 0 ? std::nullopt : std::optional(stored);
    }
};

// Errors come before all other moves, and then the costlier before the cheaper.
constexpr bool is_worse(const GradedMove& one, const GradedMove& other) {
    if (is_error(one.grade) != is_error(other.grade)) return is_error(one.grade);
    return one.loss != other.loss ? one.loss > other.loss : one.number < other.number;
}

inline const GradedMove& worst_of(std::span<const GradedMove> moves) {
    return *std::ranges::min_element(moves, is_worse);
}

struct Review {
    std::vector<GradedMove> moves;
    double accuracy = 100;

    [[nodiscard]] std::size_t count(Grade grade) const;

    // Inaccuracies and worse, the costliest first.
    [[nodiscard]] std::vector<GradedMove> worst(std::size_t most) const;
};

// The move must be legal.
GradedMove grade_move(const core::Board& board, const Advice& advice, core::Direction played,
                      const GradeLimits& limits = grade_limits);

// Grades the moves up to the cursor. The result does not depend on the thread count.
Review review_game(const game::Game& game, Level level, const Workers& workers,
                   std::atomic<std::size_t>& done);

constexpr Level usual_review_level = Level::fast;

// Each thread has a search of its own, so more would cost too much memory.
int usual_review_threads();

} // namespace engine
