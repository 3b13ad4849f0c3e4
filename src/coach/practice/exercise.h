#pragma once

#include "coach/hint.h"

namespace coach {

// One position, in which the player looks for the best move. A puzzle is one, and so is a moment of
// a review.
class Exercise {
public:
    // The request's `played` is the wrong move that was made here, if one is known.
    explicit Exercise(const HintRequest& position) : position_(position) {}

    [[nodiscard]] const HintRequest& position() const { return position_; }
    [[nodiscard]] const core::Board& board() const { return position_.position.board; }
    [[nodiscard]] std::optional<core::Direction> tried() const { return tried_; }

    // False if it moves nothing. Each move is tried from the same position.
    bool try_move(core::Direction direction);
    void take_back() { tried_.reset(); }

    // These take the coach's hint on the position.
    [[nodiscard]] bool is_solved(const Hint& hint) const;

    // The move that the best one is set against: a wrong try, or else the position's wrong move.
    [[nodiscard]] GradedMove compared_move(const Hint& hint) const;

private:
    HintRequest position_;
    std::optional<core::Direction> tried_;
};

} // namespace coach
