#pragma once

#include "coach/board_facts.h"
#include "coach/topics.h"

namespace coach {

// A fact that holds for one of two moves and not for the other, and so tells the better from the
// worse.
struct Reason {
    enum class Kind : std::uint8_t {
        makes_target,  // the better move makes `tile`
        can_lock,      // after the worse move, `share` of the new tiles end the game
        leaves_corner, // the worse move takes `tile`, the largest, out of its corner
        can_be_forced, // after the worse move, one new tile leaves only moves that do so
        takes_corner,  // the better move brings `tile`, the largest, into a corner
        merges,      // the better move makes `tile` by a merge, and the worse one nothing so large
        leaves_room, // the better move leaves `count` more cells empty
        // The rest matter to people and not to the engine, so only personal chances have them.
        lines_up,     // the better move lines up two of `tile` for the next slide
        keeps_beside, // the better move leaves `tile` touching its double
        fills_row,    // the better move leaves the home row, along `edge`, full
        breaks_order, // the worse move leaves `tile` nearer the corner than a larger one of that
                      // row
        traps,        // the worse move leaves `tile` among much larger ones
        sets_up,      // after the better move, `count` more slides can make `tile`
    };

    Kind kind;
    core::Direction move; // the one that it holds for
    core::Exponent tile = 0;
    CellSet cells{}; // those that it is about, after that move
    double share = 0;
    int count = 0;
    core::Direction edge = core::Direction::down;

    [[nodiscard]] Topic topic() const;
};

struct Comparison {
    core::Board board;
    game::Rules rules;
    core::Exponent target;
    core::Direction better, worse;
    bool personal = false; // whose chances say that one is better
};

// Every fact that tells the two moves apart.
std::vector<Reason> facts_between(const Comparison& moves);

// The fact that explains the most, if there is any.
std::optional<Reason> reason_for(const Comparison& moves);

// Where the tiles that a reason is about stand on the board before the move, or after another move.
CellSet cells_before(const core::Board& board, const Reason& reason);
CellSet cells_after(const core::Board& board, const Reason& reason, core::Direction move);

} // namespace coach
