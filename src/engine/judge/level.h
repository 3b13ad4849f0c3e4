#pragma once

#include <cstddef>
#include <cstdint>

namespace engine {

// How hard to think. Each judge turns it into a count of positions, never into time, so that a
// result repeats on any machine.
enum class Level : std::uint8_t { instant, fast, deep };

constexpr std::size_t level_count = 3;

template <typename Table>
constexpr const auto& at_level(const Table& table, Level level) {
    return table[static_cast<std::size_t>(level)];
}

} // namespace engine
