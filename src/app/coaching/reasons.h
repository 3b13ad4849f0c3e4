#pragma once

#include "engine/advice.h"
#include "game/setup.h"

namespace app {

// A plain fact about the boards that tells a better move from a worse one.
struct Reason {
    enum class Kind : std::uint8_t {
        makes_target,  // the better move makes `tile`
        can_lock,      // after the worse move, `share` of the spawns end the game
        leaves_corner, // the worse move takes `tile`, the largest, out of its corner
        can_be_forced, // after the worse move, one spawn leaves only moves that do so
        takes_corner,  // the better move brings `tile`, the largest, into a corner
        merges,      // the better move makes `tile` by a merge, and the worse one nothing so large
        leaves_room, // the better move leaves `cells` more cells empty
    };

    Kind kind;
    core::Direction move; // the one that it is about
    core::Exponent tile = 0;
    double share = 0;
    int cells = 0;
};

struct Comparison {
    core::Board board;
    int four_chance;
    core::Exponent target;
    core::Direction better, worse;
};

// The weightiest that holds, if any does.
std::optional<Reason> reason_for(const Comparison& comparison);

// For the best move, against whichever other gives the weightiest.
std::optional<Reason> reason_for(const core::Board& board, int four_chance,
                                 const engine::Advice& advice);

// The share of spawns after which nothing can move.
double locking_share(const core::Board& afterstate, int four_chance);

} // namespace app
