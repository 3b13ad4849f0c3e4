#pragma once

#include "coach/board_facts.h"
#include "coach/topics.h"

namespace coach {

struct Comparison {
    core::Board board;
    game::Rules rules;
    core::Exponent target;
    core::Direction better, worse;
};

// Something that holds for one of two moves and not for the other. It may or may not be why one is
// better.
struct Fact {
    enum class Kind : std::uint8_t {
        makes_target,      // the better move makes `tile`
        can_lock,          // after the worse move, `share` of the new tiles end the game
        leaves_corner,     // the worse move takes `tile`, the largest, out of its corner
        merges_off_corner, // the worse move makes `tile`, the largest, outside the corner
        can_be_forced,     // after the worse move, one new tile leaves only moves that give it up
        takes_corner,      // the better move brings `tile`, the largest, into a corner
        leaves_edge,       // the worse move takes `tile`, the largest, into the middle
        takes_edge,        // the better move brings it from there to an edge
        opens_corner,      // after the better move, it can nearly always reach a corner next
        opens_edge,        // the same for an edge
        merges,            // the better move makes `tile`, and the worse one parts that pair
        leaves_room,       // the better move leaves `count` more cells empty
        lines_up,          // the better move brings two of `tile` into line for the next slide
        parts_pair,        // they are in line now, and the worse move parts them
        keeps_beside,      // the better move leaves `tile` touching its double
        locks_row,         // the better move leaves the home row, along `edge`, locked
        breaks_order,      // the worse move leaves `tile` nearer the corner than a larger one
        traps,             // the worse move leaves `tile` among much larger ones
        sets_up,           // after the better move, `count` more slides can make `tile`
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

// Every fact that tells the two moves apart.
std::vector<Fact> facts_between(const Comparison& moves);

// Whether the fact also tells the moves apart on this board, which is a little different.
bool still_holds(const Fact& fact, const Comparison& moves);

// Where the tiles that a fact is about stand on the board before the move, or after another move.
CellSet cells_before(const core::Board& board, const Fact& fact);
CellSet cells_after(const core::Board& board, const Fact& fact, core::Direction move);

} // namespace coach
