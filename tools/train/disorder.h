#pragma once

#include "engine/network/packed.h"

#include <bit>

namespace train {

// How badly the tiles from `smallest` up are arranged: 1 if the largest is not in a corner, and 1
// for each of the others that is not beside one of the next larger value. Such faults lose games
// thousands of moves later, when two large tiles cannot meet, which is too late to learn from.
inline int disorder_of(engine::Packed board, int rows, core::Exponent smallest) {
    constexpr engine::Packed left_column = 0x0001000100010001;
    constexpr engine::Packed right_column = left_column << 12;
    engine::Packed allowed = 0x1001 | engine::Packed{0x1001} << (16 * (rows - 1));
    int faults = 0;
    for (core::Exponent tile = 14; tile >= smallest; --tile) {
        const engine::Packed cells = engine::empty_cells(board ^ (engine::low_bits * tile), rows);
        if (cells == 0) continue;
        faults += (cells & allowed) == 0 ? 1 : 0;
        allowed =
            cells << 16 | cells >> 16 | (cells & ~right_column) << 4 | (cells & ~left_column) >> 4;
        // Two of a value must be able to meet.
        faults += std::has_single_bit(cells) || (cells & allowed) != 0 ? 0 : 1;
    }
    return faults;
}

} // namespace train
