#pragma once

#include "ui/input/event.h"

// What the screens that choose a cell have in common.
namespace ui {

// The next cell that way, coming round at the edge.
inline core::Cell stepped_cell(core::Size size, core::Cell cell, core::Direction direction) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const Point step = steps[core::index_of(direction)];
    return core::cell_at(size, (cell / size.columns + step.y + size.rows) % size.rows,
                         (cell % size.columns + step.x + size.columns) % size.columns);
}

// Digits are typed as digits there, although some are also keys that move.
inline std::optional<char> digit_typed(const Input& input) {
    const auto character = static_cast<char32_t>(folded(input.key));
    return character >= U'0' && character <= U'9' ? std::optional(static_cast<char>(character))
                                                  : std::nullopt;
}

} // namespace ui
