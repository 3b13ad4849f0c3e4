#pragma once

#include "core/board.h"

namespace core {

struct Slide {
    Board board;
    std::uint64_t points = 0;
    bool moved = false;
};

// Where a slide took each tile, for animation.
struct Trace {
    std::array<Cell, max_cells> destination{}; // by the tile's old cell
    std::array<bool, max_cells> merged{};      // by the new cell
};

// The one merge rule: rotate, slide every row left, rotate back.
Slide slide(const Board& board, Direction direction, Trace* trace = nullptr);

bool is_stuck(const Board& board);

} // namespace core
