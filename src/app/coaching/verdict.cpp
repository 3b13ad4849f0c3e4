#include "app/coaching/verdict.h"

#include "app/coaching/reasons.h"
#include "core/slide.h"

namespace app {
namespace {

using engine::GradedMove;
double best_chance(const GradedMove& move) {
    return move.chance(move.best).value_or(0);
}

Verdict without_chances(const game::Game& game, std::span<const GradedMove> moves) {
    constexpr std::size_t late = 20;
    const GradedMove& worst =
        *std::ranges::max_element(moves.last(std::min(moves.size(), late)), {}, &GradedMove::loss);
    if (engine::is_serious(worst.grade)) return {Verdict::Kind::lost_by_move, worst.number};
    const GradedMove& last = moves.back();
    const double share =
        locking_share(core::slide(game.position_after(last.number - 1).board, last.played).board,
                      game.rules().four_chance);
    return {share < 0.5 ? Verdict::Kind::bad_luck : Verdict::Kind::ran_out, last.number, share};
}

} // namespace

Verdict verdict_on(const game::Game& game, const engine::Review& review) {
    if (!game.over() || review.moves.empty()) return {};
    const GradedMove& last = review.moves.back();
    if (core::largest_tile(game.board()) >= last.target)
        return {Verdict::Kind::made_target, last.number};
    if (last.kind == engine::Chances::unknown) return without_chances(game, review.moves);

    // The last slide starts where the chance of the last target was last near its height.
    std::span<const GradedMove> slide = review.moves;
    while (slide.front().target != last.target)
        slide = slide.subspan(1);
    const double highest = best_chance(*std::ranges::max_element(slide, {}, best_chance));
    constexpr double long_odds = 0.15;
    if (highest < long_odds) return {Verdict::Kind::long_shot, last.number, highest};
    std::size_t start = slide.size() - 1;
    while (best_chance(slide[start]) < 0.9 * highest)
        --start;
    slide = slide.subspan(start);

    double given_up = 0;
    for (const GradedMove& move : slide)
        given_up += move.loss;
    const GradedMove& worst = *std::ranges::max_element(slide, {}, &GradedMove::loss);
    if (engine::is_serious(worst.grade) || given_up > highest / 3)
        return {Verdict::Kind::lost_by_move, worst.number};
    const GradedMove& first = slide.front();
    return {Verdict::Kind::bad_luck, first.number, 1 - first.chance(first.played).value_or(0)};
}

} // namespace app
