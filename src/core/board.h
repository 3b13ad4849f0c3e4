#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace core {

constexpr int min_side = 2;
constexpr int max_side = 10;
constexpr int max_cells = max_side * max_side;

// A tile is kept as its power of two: 1 is a 2, 11 is 2048, and 0 is an empty cell.
using Exponent = std::uint8_t;

// A cell's number, counting row by row from the top left.
using Cell = std::uint8_t;

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left,
                                       Direction::right};

constexpr std::size_t index_of(Direction direction) {
    return static_cast<std::size_t>(direction);
}

struct Size {
    int rows = 4;
    int columns = 4;
    bool operator==(const Size&) const = default;
};

constexpr Size classic_size{4, 4};

struct Board {
    Size size;
    std::array<Exponent, max_cells> cells{};
    bool operator==(const Board&) const = default;
};

constexpr int cell_count(Size size) {
    return size.rows * size.columns;
}

constexpr Cell cell_at(Size size, int row, int column) {
    return static_cast<Cell>(row * size.columns + column);
}

constexpr Exponent tile_at(const Board& board, int row, int column) {
    return board.cells[cell_at(board.size, row, column)];
}

constexpr std::uint64_t tile_value(Exponent tile) {
    return tile == 0 ? 0 : std::uint64_t{1} << tile;
}

bool is_valid(Size size);
int empty_count(const Board& board);
Exponent largest_tile(const Board& board);
std::uint64_t tile_sum(const Board& board);

// Turns the board clockwise by 0 to 3 quarter turns.
Board rotate(const Board& board, int quarter_turns);

} // namespace core
