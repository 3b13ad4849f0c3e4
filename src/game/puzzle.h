#pragma once

#include "game/setup.h"

namespace game {

// A board with its rules, outside any game.
struct SetUp {
    Rules rules;
    core::Board board;
};

// A position where somebody went wrong, and how a player has fared with it.
struct Puzzle {
    SetUp position;
    core::Exponent aim;
    std::optional<core::Direction> wrong_move{}; // the one that was played there, if it is known
    std::int64_t id = 0;                         // 0 until it is stored
    int solved = 0;                              // times in a row
    int missed = 0;
};

} // namespace game
