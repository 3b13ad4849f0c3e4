#pragma once

#include <array>
#include <cstdint>

namespace engine {

enum class Level : std::uint8_t { instant, fast, deep };

// Limits count evaluations, never time, so a result repeats on any machine.
struct Budget {
    std::int64_t deepen_below; // another ply starts only while fewer have been spent
    std::int64_t abandon_at;   // an unfinished ply is thrown away here
};

// Choosing a move may stop as soon as one stands out, so it can afford more where it is hard.
constexpr std::array<Budget, 3> choosing_budgets{
    {{550, 11'000}, {12'000, 200'000}, {300'000, 1'200'000}}};
constexpr std::array<Budget, 3> advising_budgets{
    {{250, 3'000}, {6'000, 40'000}, {400'000, 1'200'000}}};

} // namespace engine
