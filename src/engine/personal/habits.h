#pragma once

#include "engine/network/packed.h"

namespace engine {

// How much people like each move of a 4x4 position. docs/coach.md lists the features.
class Habits {
public:
    explicit Habits(Packed position);

    // The logarithm of how often the move is chosen, plus a constant, in steps of the logistic
    // table.
    [[nodiscard]] int score(core::Direction direction, Packed afterstate) const;

private:
    int symmetry_ = 0; // it brings the player's corner to the top left, and their row to the top
    int disorder_;
    int disorder_scale_;
};

} // namespace engine
