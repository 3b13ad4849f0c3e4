#include "engine/downgrade.h"

#include <algorithm>

namespace engine {
namespace {

// Below this, halving a tile would let it merge with a new spawn.
constexpr core::Exponent smallest_gap = 4;

} // namespace

core::Board downgraded(core::Board board) {
    while (core::largest_tile(board) > largest_familiar_tile) {
        core::Exponent gap = core::largest_tile(board);
        while (gap >= smallest_gap && std::ranges::find(board.cells, gap) != board.cells.end())
            --gap;
        if (gap < smallest_gap) break;
        for (core::Exponent& tile : board.cells)
            if (tile > gap) --tile;
    }
    return board;
}

} // namespace engine
