#pragma once

#include "app/coaching/personal_review.h"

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

// The same by personal chances, which weighs the player's errors against the luck of the new tiles.
struct PersonalVerdict {
    enum class Kind : std::uint8_t {
        made_aim,
        mistakes,
        mistakes_and_poor_luck,
        small_slips,
        bad_luck
    };

    // The move that cost the most or, for bad luck, the one whose new tile did.
    struct Fall {
        std::size_t move;
        double from, to;
    };

    Kind kind;
    std::optional<Fall> fall{};
};

PersonalVerdict verdict_on(const game::Game& game, const PersonalReview& review);

} // namespace app
