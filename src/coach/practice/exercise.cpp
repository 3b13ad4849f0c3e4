#include "coach/practice/exercise.h"

namespace coach {

bool Exercise::try_move(core::Direction direction) {
    if (!core::slide(board(), direction).moved) return false;
    tried_ = direction;
    return true;
}

bool Exercise::is_solved(const Hint& hint) const {
    if (!tried_) return false;
    const GradedMove move = hint.grade(*tried_);
    return move.is_personal() ? move.loss < close_chances : !is_error(move.grade);
}

GradedMove Exercise::compared_move(const Hint& hint) const {
    if (tried_ && !is_solved(hint)) return hint.grade(*tried_);
    const std::vector<core::Direction> moves = hint.ranking();
    return hint.grade(position_.played.value_or(hint.rival.value_or(moves.back())));
}

} // namespace coach
