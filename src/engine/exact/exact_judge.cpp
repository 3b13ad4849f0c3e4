#include "engine/exact/exact_judge.h"

#include "core/slide.h"

#include <utility>

namespace engine {

const Worth* ExactJudge::recalled(const core::Board& afterstate) const {
    const auto layer = recent_.find(core::tile_sum(afterstate));
    return layer == recent_.end() ? nullptr : find_in(layer->second, key_of(afterstate));
}

Advice ExactJudge::advise(const Question& question) {
    std::vector<core::Direction> legal;
    std::vector<core::Board> afterstates;
    for (const core::Direction direction : core::directions)
        if (const core::Slide slide = core::slide(question.board, direction); slide.moved) {
            legal.push_back(direction);
            afterstates.push_back(slide.board);
        }
    if (std::exchange(recent_rules_, question.rules) != question.rules) recent_.clear();
    if (!std::ranges::all_of(afterstates, [this](const auto& board) { return recalled(board); }))
        recent_ = solutions_.solve(question.rules, afterstates, cancellation_);

    Advice advice{std::nullopt, question.target(), {}, Unit::points, {}, Precision::exact};
    std::vector<Worth> worths;
    for (const core::Direction direction : legal) {
        const core::Slide slide = core::slide(question.board, direction);
        Worth worth = *recalled(slide.board);
        if (core::largest_tile(slide.board) >= advice.target) worth.chance = Worth::certain;
        worth.points += static_cast<float>(slide.points);
        advice.chances[direction] = static_cast<double>(worth.chance) / Worth::certain;
        advice.values[direction] = worth.points;
        worths.push_back(worth);
    }
    if (legal.empty()) return advice;
    advice.best = legal[best_of(worths)];
    // The best move can give up points for a higher chance. Then the values are the chances, in
    // percent. Only the solver's rounding can put another chance above the best move's.
    if (advice.values[*advice.best] < std::ranges::max(advice.values.slots)) {
        advice.unit = Unit::rating;
        for (const core::Direction direction : legal)
            advice.values[direction] =
                100 * *std::min(advice.chances[direction], advice.chances[*advice.best]);
    }
    return advice;
}

} // namespace engine
