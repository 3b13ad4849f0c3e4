#include "coach/practice/exercise.h"

#include <utility>

namespace coach {

bool Exercise::try_move(core::Direction direction) {
    if (!core::slide(board(), direction).moved) return false;
    tried_ = position_;
    tried_->played = direction;
    return true;
}

std::optional<bool> Exercise::judge(const Hint& answer) {
    if (std::exchange(judged_, true)) return std::nullopt;
    const GradedMove move = answer.grade(*answer.request.played);
    return !hinted_ && (move.is_personal() ? move.loss < close_chances : !is_error(move.grade));
}

} // namespace coach
