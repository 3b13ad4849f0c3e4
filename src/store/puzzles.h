#pragma once

#include "game/setup.h"
#include "store/players.h"

namespace store {

// A position where the player once went wrong.
struct Puzzle {
    std::int64_t id = 0;
    game::Rules rules;
    core::Board board;
    int solved = 0; // times in a row
    int missed = 0;
};

// At the front of the player's queue, unless it has been there before. True if it is new.
bool add_puzzle(Database& database, PlayerId player, const game::Rules& rules,
                const core::Board& board);

// Those that are not retired, the next one first.
std::vector<Puzzle> queued_puzzles(Database& database, PlayerId player);

// Stores the counts, and sends the puzzle to the back of the queue or retires it.
void requeue_puzzle(Database& database, const Puzzle& puzzle, bool retired);

} // namespace store
