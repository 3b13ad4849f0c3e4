#pragma once

#include "app/coaching/reasons.h"
#include "game/game.h"

// What follows from a move, found by playing on from it.
namespace app {

// Something that happens to the model player clearly more often after one move than after the
// other.
struct Consequence {
    enum class Kind : std::uint8_t {
        game_ends,   // more often after the worse move
        corner_lost, // the same: `tile`, the largest, leaves its corner
        board_fills, // the same: no cell is left empty
        tile_made,   // more often after the better move: one more of `tile` is made
    };

    Kind kind;
    core::Exponent tile;
    int within_moves;
    double after_better, after_worse; // shares of the games
};

// The clearest one, if there is any. The target must be an aim. It takes some milliseconds.
std::optional<Consequence> consequence_of(const Comparison& moves);

// The move, and then a few more that follow the personal hints. The same board gives the same
// tiles.
game::Game continuation(const core::Board& board, core::Direction move, core::Exponent aim);

} // namespace app
