#pragma once

#include "engine/network/packed.h"

namespace coach {

// How much people like each move of a 4x4 position. docs/coach.md lists the features.
class Habits {
public:
    explicit Habits(engine::Packed position);

    // The logarithm of how often the move is chosen, plus a constant, in steps of the
    // engine::logistic table.
    [[nodiscard]] int score(core::Direction direction, engine::Packed afterstate) const;

private:
    int symmetry_ = 0; // it brings the player's corner to the top left, and their row to the top
    int disorder_;
    int disorder_scale_;
};

} // namespace coach
