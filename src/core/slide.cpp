#include "core/slide.h"

#include <algorithm>
#include <numeric>

namespace core {
namespace {

// The clockwise quarter turns that make a direction point left.
constexpr std::array<int, 4> turns_to_left{3, 1, 0, 2};

Slide slide_left(const Board& board, Trace* trace) {
    Slide result{Board{board.size}};
    const int columns = board.size.columns;
    const int cells = cell_count(board.size);
    for (int wall = 0; wall < cells; wall += columns) {
        int next_free = wall;
        Exponent mergeable = 0;
        for (int from = wall; from < wall + columns; ++from) {
            const Exponent tile = board.cells[from];
            if (tile == 0) continue;
            const bool merges = tile == mergeable;
            const int to = merges ? next_free - 1 : next_free++;
            result.board.cells[to] = merges ? static_cast<Exponent>(tile + 1) : tile;
            if (merges) result.points += tile_value(result.board.cells[to]);
            mergeable = merges ? 0 : tile;
            result.moved = result.moved || to != from;
            if (trace != nullptr) {
                trace->destination[from] = static_cast<Cell>(to);
                trace->merged[to] = merges;
            }
        }
    }
    return result;
}

// Renames the cells of a trace that was made on the turned board.
Trace turn_back(const Trace& turned, Size size, int quarter_turns) {
    Board numbers{size};
    std::iota(numbers.cells.begin(), numbers.cells.end(), Cell{0});
    const auto original = rotate(numbers, quarter_turns).cells;
    Trace trace;
    for (int cell = 0; cell < cell_count(size); ++cell) {
        trace.destination[original[cell]] = original[turned.destination[cell]];
        trace.merged[original[cell]] = turned.merged[cell];
    }
    return trace;
}

} // namespace

Slide slide(const Board& board, Direction direction, Trace* trace) {
    const int turns = turns_to_left[index_of(direction)];
    if (trace != nullptr) *trace = {};
    Slide result = slide_left(rotate(board, turns), trace);
    result.board = rotate(result.board, (4 - turns) % 4);
    if (trace != nullptr) *trace = turn_back(*trace, board.size, turns);
    return result;
}

bool is_stuck(const Board& board) {
    return std::ranges::none_of(directions,
                                [&](Direction direction) { return slide(board, direction).moved; });
}

} // namespace core
