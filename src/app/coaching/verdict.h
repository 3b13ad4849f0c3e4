#pragma once

#include "engine/review/review.h"

namespace app {

// Why a game ended.
struct Verdict {
    enum class Kind : std::uint8_t {
        unfinished,
        made_target,  // with its last move
        lost_by_move, // `move` gave the most away
        bad_luck,     // after `move`, `chance` was the chance of things going wrong
        long_shot,    // the target's chance was never above `chance`
        ran_out,      // the coach has no chances here, and finds no late mistake
    };

    Kind kind = Kind::unfinished;
    std::size_t move = 0; // from 1
    double chance = 0;
};

Verdict verdict_on(const game::Game& game, const engine::Review& review);

} // namespace app
