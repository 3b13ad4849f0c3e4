#pragma once

#include "game/game.h"
#include "game/puzzle.h"

namespace coach {

// Making a tile from one position, as often as one likes.
class Drill {
public:
    Drill(const game::SetUp& start, core::Exponent tile, std::uint64_t seed);

    // The next tile of a board that a player has set up.
    static core::Exponent tile_after(const core::Board& board);

    [[nodiscard]] core::Exponent tile() const { return tile_; }
    [[nodiscard]] game::Game& attempt() { return attempt_; }
    [[nodiscard]] const game::Game& attempt() const { return attempt_; }
    [[nodiscard]] bool made() const { return core::largest_tile(attempt_.board()) >= tile_; }
    [[nodiscard]] bool just_made() const;
    [[nodiscard]] bool ended() const { return made() || attempt_.over(); }

    // Both count this attempt once it has ended.
    [[nodiscard]] int tries() const { return earlier_tries_ + (ended() ? 1 : 0); }
    [[nodiscard]] int times_made() const { return earlier_made_ + (made() ? 1 : 0); }

    // An attempt that is given up counts as a try.
    void try_again(std::uint64_t seed);

    bool helped = false; // in this attempt, by an undo or by the coach

private:
    core::Exponent tile_;
    game::Game attempt_;
    int earlier_tries_ = 0;
    int earlier_made_ = 0;
};

} // namespace coach
