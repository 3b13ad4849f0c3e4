#include "engine/heuristic/tidiness.h"

#include <algorithm>

namespace engine {
namespace {

// Cubes make large tiles matter most without drowning the small ones.
constexpr std::int64_t cube(std::int64_t tile) {
    return tile * tile * tile;
}

constexpr std::int64_t crowding_cost = 20;
constexpr std::int64_t pair_bonus = 30;
constexpr std::int64_t zigzag_factor = 5;

std::int64_t disorder_of(const core::Board& board) {
    const auto [rows, columns] = board.size;
    std::int64_t disorder = 0;
    for (int row = 0; row < rows; ++row)
        disorder += line_disorder(board, row * columns, 1, columns);
    for (int column = 0; column < columns; ++column)
        disorder += line_disorder(board, column, columns, rows);
    return disorder;
}

} // namespace

std::int64_t line_disorder(const core::Board& board, int first, int stride, int length) {
    std::int64_t disorder = 0;
    std::int64_t rise = 0;
    std::int64_t fall = 0;
    std::int64_t previous_cube = cube(board.cells[first]);
    core::Exponent previous_tile = 0;
    for (int cell = first; cell < first + stride * length; cell += stride) {
        const core::Exponent tile = board.cells[cell];
        rise += std::max<std::int64_t>(cube(tile) - previous_cube, 0);
        fall += std::max<std::int64_t>(previous_cube - cube(tile), 0);
        previous_cube = cube(tile);
        if (tile == 0) continue;
        disorder += crowding_cost + cube(tile) - (tile == previous_tile ? pair_bonus : 0);
        previous_tile = tile;
    }
    return disorder + zigzag_factor * std::min(rise, fall);
}

std::int64_t fatal_disorder(core::Exponent largest_tile) {
    return 2'000 + 30 * cube(largest_tile);
}

Tidiness::Tidiness(const core::Board& root)
    : root_disorder_(disorder_of(root)), fatal_disorder_(fatal_disorder(core::largest_tile(root))) {
}

Value Tidiness::of(const core::Board& afterstate) const {
    return static_cast<Value>(std::max<std::int64_t>(
        par - par * (disorder_of(afterstate) - root_disorder_) / fatal_disorder_, 1));
}

} // namespace engine
