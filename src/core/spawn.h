#pragma once

#include "core/board.h"
#include "core/generator.h"

namespace core {

// The percentage of spawns that are a 4.
constexpr int classic_four_chance = 10;
constexpr int even_four_chance = 50;

constexpr int opening_spawns = 2;
constexpr int draws_per_spawn = 2;

struct Spawn {
    Cell cell = 0;
    Exponent tile = 1;
    bool operator==(const Spawn&) const = default;
};

// The percentage of spawns that are this tile, a 2 or a 4.
constexpr int spawn_percent(Exponent tile, int four_chance) {
    return tile == 2 ? four_chance : 100 - four_chance;
}

// The board must have an empty cell, as it does after every real move.
Spawn choose_spawn(const Board& board, int four_chance, Generator& generator);

void add_spawn(Board& board, int four_chance, Generator& generator);

Board opening_board(Size size, int four_chance, Generator& generator);

} // namespace core
