#pragma once

#include "core/board.h"

#include <array>
#include <cstdint>

namespace engine {

// A 4x4 board at four bits a cell, the top left cell lowest.
using Packed = std::uint64_t;

constexpr core::Exponent largest_packed_tile = 15;

Packed pack(const core::Board& board);
core::Board unpack(Packed board);

constexpr Packed transpose(Packed board) {
    Packed swap = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
    board ^= swap ^ (swap << 12);
    swap = (board ^ (board >> 24)) & 0x00000000ff00ff00;
    return board ^ swap ^ (swap << 24);
}

// Swaps left and right.
constexpr Packed mirror(Packed board) {
    board = ((board & 0x0f0f0f0f0f0f0f0f) << 4) | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
    return ((board & 0x00ff00ff00ff00ff) << 8) | ((board >> 8) & 0x00ff00ff00ff00ff);
}

// The lowest bit of each empty cell. Such a bit is also that cell holding a 2.
constexpr Packed empty_cells(Packed board) {
    board |= board >> 2;
    board |= board >> 1;
    return ~board & 0x1111111111111111;
}

struct PackedSlide {
    Packed board = 0;
    std::int32_t points = 0;
};

// What core::slide does to each of the 65,536 rows.
class RowTable {
public:
    // Built on first use, so that it costs start-up nothing.
    static const RowTable& instance();

    // By direction. An illegal move gives the board back unchanged.
    [[nodiscard]] std::array<PackedSlide, 4> slides(Packed board) const {
        const Sideways rows = slide_sideways(board);
        const Sideways columns = slide_sideways(transpose(board));
        return {{{transpose(columns.left), columns.points},
                 {transpose(columns.right), columns.points},
                 {rows.left, rows.points},
                 {rows.right, rows.points}}};
    }

private:
    // A row earns the same points whichever way it slides.
    struct Row {
        std::uint16_t left, right;
        std::int32_t points;
    };
    struct Sideways {
        Packed left = 0, right = 0;
        std::int32_t points = 0;
    };

    RowTable();

    [[nodiscard]] Sideways slide_sideways(Packed board) const {
        Sideways result;
#pragma GCC unroll 4
        for (int shift = 0; shift < 64; shift += 16) {
            const Row& row = rows_[(board >> shift) & 0xffff];
            result.left |= Packed{row.left} << shift;
            result.right |= Packed{row.right} << shift;
            result.points += row.points;
        }
        return result;
    }

    std::array<Row, 0x10000> rows_{};
};

} // namespace engine
