#pragma once

#include "engine/judge/advice.h"

#include <algorithm>
#include <span>

namespace coach {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder, forced };

// The largest loss that still earns best, good, inaccuracy and mistake.
using GradeLimits = std::array<double, 4>;
inline constexpr GradeLimits engine_grade_limits{0, 0.02, 0.05, 0.2};
GradeLimits personal_grade_limits(core::Exponent aim);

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
    engine::Precision precision = engine::Precision::unknown;
    float loss = 0; // the chance given up or, without chances, a stand-in for it: 0 to 1
    std::array<float, core::directions.size()> chances{-1, -1, -1, -1}; // negative for none

    [[nodiscard]] bool is_personal() const { return precision == engine::Precision::personal; }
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

// The move must be legal.
GradedMove grade_move(const core::Board& board, const engine::Advice& advice,
                      core::Direction played);

} // namespace coach
