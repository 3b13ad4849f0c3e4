#pragma once

#include "engine/judge.h"

#include <vector>

namespace app {

// A board to edit and play on, which is never stored or ranked.
class Sandbox {
public:
    enum class Spawns : std::uint8_t { random, placed };

    Sandbox(const game::Rules& rules, std::uint64_t seed);

    [[nodiscard]] const core::Board& board() const { return now_.board; }
    [[nodiscard]] std::uint64_t score() const { return now_.score; }
    [[nodiscard]] const game::Rules& rules() const { return rules_; }

    // After a move whose new tile the player is to place.
    [[nodiscard]] bool awaits_spawn() const { return now_.awaits_spawn; }

    // Each change can be undone. A board of another size gets that size's usual goal.
    void set_board(const core::Board& board);
    void set_tile(core::Cell cell, core::Exponent tile);

    // Keeps the tiles that still fit.
    void resize(core::Size size);

    // False if nothing moves, or the cell is taken.
    bool move(core::Direction direction, Spawns spawns);
    bool place(const core::Spawn& spawn);
    bool undo();

private:
    struct State {
        core::Board board;
        std::uint64_t score = 0;
        bool awaits_spawn = false;
    };

    void become(const State& state);
    void fit_rules();

    game::Rules rules_;
    core::Generator generator_;
    State now_;
    std::vector<State> earlier_;
};

} // namespace app
