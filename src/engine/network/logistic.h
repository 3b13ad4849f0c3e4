#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace engine {

// A chance of losing, as a share of certain_loss.
using Risk = std::int32_t;
constexpr Risk certain_loss = 1 << 30;

// A network adds up log-odds, counted in steps of 1 / steps_per_logit.
constexpr int steps_per_logit = 256;
constexpr int most_steps = 14 * steps_per_logit;

// Worked out by multiplying, since each system's exp() rounds in its own way.
inline constexpr auto logistic_table = [] {
    constexpr double odds_per_step = 1.0039138893383475; // e to the power of 1/256
    std::array<Risk, 2 * most_steps + 1> table{};
    double odds = 1;
    for (int steps = 0; steps <= most_steps; ++steps, odds *= odds_per_step) {
        table[most_steps - steps] = static_cast<Risk>(certain_loss / (1 + odds));
        table[most_steps + steps] = certain_loss - table[most_steps - steps];
    }
    return table;
}();

constexpr Risk logistic(int steps) {
    return logistic_table[std::clamp(steps, -most_steps, most_steps) + most_steps];
}

// The logarithm to base 2, in 65,536ths. A parabola stands in for it between powers of two.
constexpr int fixed_log2(std::uint32_t number) {
    const int zeros = std::countl_zero(number);
    const std::uint32_t part = (number << zeros >> 15) & 0xffff;
    const std::uint32_t bend = (part * (0x10000 - part) >> 16) * 22'700 >> 16;
    return ((31 - zeros) << 16) + static_cast<int>(part + bend);
}

// The inverse of logistic(), to within a step.
constexpr int log_odds(Risk risk) {
    constexpr int fractions_per_step = 369; // 65,536 / (256 ln 2)
    return (fixed_log2(risk | 1) - fixed_log2((certain_loss - risk) | 1)) / fractions_per_step;
}

} // namespace engine
