#include "core/spawn.h"

#include <cassert>

namespace core {

Spawn choose_spawn(const Board& board, int four_chance, Generator& generator) {
    const auto empties = static_cast<std::uint64_t>(empty_count(board));
    assert(empties > 0);
    std::uint64_t empties_to_skip = draw(generator) % empties;
    Cell cell = 0;
    while (board.cells[cell] != 0 || empties_to_skip-- > 0)
        ++cell;
    const bool is_four = static_cast<int>(draw(generator) % 100) < four_chance;
    return {cell, static_cast<Exponent>(is_four ? 2 : 1)};
}

void add_spawn(Board& board, int four_chance, Generator& generator) {
    const Spawn spawn = choose_spawn(board, four_chance, generator);
    board.cells[spawn.cell] = spawn.tile;
}

Board opening_board(Size size, int four_chance, Generator& generator) {
    Board board{size};
    for (int count = 0; count < opening_spawns; ++count)
        add_spawn(board, four_chance, generator);
    return board;
}

} // namespace core
