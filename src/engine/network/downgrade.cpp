#include "engine/network/downgrade.h"

#include <algorithm>

namespace engine {

std::optional<core::Board> downgraded(core::Board board, core::Exponent final_tile) {
    while (core::largest_tile(board) >= final_tile) {
        core::Exponent gap = core::largest_tile(board);
        while (gap > 0 && std::ranges::find(board.cells, gap) != board.cells.end())
            --gap;
        if (gap == 0) return std::nullopt;
        for (core::Exponent& tile : board.cells)
            if (tile > gap) --tile;
    }
    return board;
}

} // namespace engine
