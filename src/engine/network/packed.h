#pragma once

#include "core/board.h"

#include <array>
#include <cstdint>

namespace engine {

// A board of three or four rows of four cells, at four bits a cell, the top left cell lowest.
using Packed = std::uint64_t;

Packed pack(const core::Board& board);
core::Board unpack(Packed board, core::Size size);

constexpr Packed transpose(Packed board) {
    Packed swap = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
    board ^= swap ^ (swap << 12);
    swap = (board ^ (board >> 24)) & 0x00000000ff00ff00;
    return board ^ swap ^ (swap << 24);
}

constexpr Packed low_bits = 0x1111111111111111;

// The lowest bit of each empty cell. Such a bit is also that cell holding a 2.
constexpr Packed empty_cells(Packed board, int rows = 4) {
    board |= board >> 2;
    board |= board >> 1;
    return ~board & (low_bits >> (64 - 16 * rows));
}

constexpr bool holds(Packed board, core::Exponent tile) {
    return empty_cells(board ^ (low_bits * tile)) != 0;
}

// What core::slide does to each of the 65,536 rows.
class RowTable {
public:
    // Built on first use, so that it costs start-up nothing.
    static const RowTable& instance();

    // By direction. An illegal move gives the board back unchanged.
    [[nodiscard]] std::array<Packed, 4> slides(Packed board, int rows) const {
        const Sideways across = slide_sideways(board);
        const Sideways along = slide_sideways(transpose(board));
        // Three rows slide down into the unused fourth, and are lifted back.
        return {transpose(along.left), transpose(along.right) >> (64 - 16 * rows), across.left,
                across.right};
    }

private:
    struct Row {
        std::uint16_t left, right;
    };
    struct Sideways {
        Packed left = 0, right = 0;
    };

    RowTable();

    [[nodiscard]] Sideways slide_sideways(Packed board) const {
        Sideways result;
#pragma GCC unroll 4
        for (int shift = 0; shift < 64; shift += 16) {
            const Row& row = rows_[(board >> shift) & 0xffff];
            result.left |= Packed{row.left} << shift;
            result.right |= Packed{row.right} << shift;
        }
        return result;
    }

    std::array<Row, 0x10000> rows_{};
};

} // namespace engine
