#pragma once

#include "coach/hint.h"

namespace coach {

// One position, in which the player looks for the best move. A puzzle is one, and so is a second
// try at a move of a review.
class Exercise {
public:
    // The request's `played` is the wrong move that was made here, if one is known.
    explicit Exercise(const HintRequest& position) : position_(position) {}

    [[nodiscard]] const HintRequest& position() const { return position_; }
    [[nodiscard]] const core::Board& board() const { return position_.position.board; }

    // The same position, about the move that is being tried.
    [[nodiscard]] const std::optional<HintRequest>& tried() const { return tried_; }
    [[nodiscard]] bool hinted() const { return hinted_; }

    // False if it moves nothing. Each move is tried from the same position.
    bool try_move(core::Direction direction);
    void take_back() { tried_.reset(); }
    void take_hint() { hinted_ = true; }

    // Whether the exercise is solved, given the coach's answer on the tried move. Only the first
    // try is judged, and one that needed the hint is not solved.
    std::optional<bool> judge(const Hint& answer);

private:
    HintRequest position_;
    std::optional<HintRequest> tried_;
    bool hinted_ = false;
    bool judged_ = false;
};

} // namespace coach
