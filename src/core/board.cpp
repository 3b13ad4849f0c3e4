#include "core/board.h"

#include <algorithm>

namespace core {

bool is_valid(Size size) {
    return std::min(size.rows, size.columns) >= min_side &&
           std::max(size.rows, size.columns) <= max_side;
}

int empty_count(const Board& board) {
    return static_cast<int>(
        std::count(board.cells.begin(), board.cells.begin() + cell_count(board.size), 0));
}

Exponent largest_tile(const Board& board) {
    return *std::max_element(board.cells.begin(), board.cells.begin() + cell_count(board.size));
}

std::uint64_t tile_sum(const Board& board) {
    std::uint64_t sum = 0;
    for (int cell = 0; cell < cell_count(board.size); ++cell)
        sum += tile_value(board.cells[cell]);
    return sum;
}

Board rotate(const Board& board, int quarter_turns) {
    // A turned board is the old one read from another corner, with other strides.
    struct Walk {
        int corner, down, across;
    };
    const int columns = board.size.columns;
    const int last = cell_count(board.size) - 1;
    const std::array<Walk, 4> walks{{{0, columns, 1},
                                     {last - columns + 1, 1, -columns},
                                     {last, -columns, -1},
                                     {columns - 1, -1, columns}}};
    const Walk walk = walks[quarter_turns];
    const Size size = quarter_turns % 2 == 0 ? board.size : Size{columns, board.size.rows};

    Board turned{size};
    int cell = 0;
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            turned.cells[cell++] =
                board.cells[walk.corner + row * walk.down + column * walk.across];
    return turned;
}

} // namespace core
