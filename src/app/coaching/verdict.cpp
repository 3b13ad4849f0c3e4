#include "app/coaching/verdict.h"

#include "core/slide.h"

namespace app {
namespace {

using engine::GradedMove;
double best_chance(const GradedMove& move) {
    return move.chance(move.best).value_or(0);
}

Verdict without_chances(const game::Game& game, std::span<const GradedMove> moves) {
    constexpr std::size_t late = 20;
    const GradedMove& worst = engine::worst_of(moves.last(std::min(moves.size(), late)));
    if (engine::is_serious(worst.grade)) return {Verdict::Kind::lost_by_move, worst.number};
    const GradedMove& last = moves.back();
    const double share = locking_share(
        core::slide(game.position_after(last.number - 1).board, last.played).board, game.rules());
    return {share < 0.5 ? Verdict::Kind::bad_luck : Verdict::Kind::ran_out, last.number, share};
}

} // namespace

Verdict verdict_on(const game::Game& game, const engine::Review& review) {
    if (!game.over() || review.moves.empty()) return {};
    const GradedMove& last = review.moves.back();
    if (core::largest_tile(game.board()) >= last.target)
        return {Verdict::Kind::made_target, last.number};
    if (last.precision == engine::Precision::unknown) return without_chances(game, review.moves);

    // The last decline starts where the chance of the last target was last near its height.
    std::span<const GradedMove> decline = review.moves;
    while (decline.front().target != last.target)
        decline = decline.subspan(1);
    const double highest = best_chance(*std::ranges::max_element(decline, {}, best_chance));
    constexpr double long_odds = 0.15;
    if (highest < long_odds) return {Verdict::Kind::long_shot, last.number, highest};
    std::size_t start = decline.size() - 1;
    while (best_chance(decline[start]) < 0.9 * highest)
        --start;
    decline = decline.subspan(start);

    double given_up = 0;
    for (const GradedMove& move : decline)
        given_up += move.loss;
    const GradedMove& worst = engine::worst_of(decline);
    if (engine::is_serious(worst.grade) || given_up > highest / 3)
        return {Verdict::Kind::lost_by_move, worst.number};
    const GradedMove& first = decline.front();
    return {Verdict::Kind::bad_luck, first.number, 1 - first.chance(first.played).value_or(0)};
}

PersonalVerdict verdict_on(const game::Game& game, const PersonalReview& review) {
    using enum PersonalVerdict::Kind;
    const std::vector<GradedMove>& moves = review.graded.moves;
    const GradedMove& worst = engine::worst_of(moves);
    std::optional<PersonalVerdict::Fall> fall;
    if (engine::is_error(worst.grade))
        fall = {worst.number, best_chance(worst), *worst.chance(worst.played)};
    if (core::largest_tile(game.board()) >= review.aim) return {made_aim, fall};

    if (-review.luck() > review.lost_by_errors()) {
        const auto unluckiest = std::ranges::min_element(review.luck_by_move);
        const GradedMove& move = moves[unluckiest - review.luck_by_move.begin()];
        const double chance = *move.chance(move.played);
        return {bad_luck, {{move.number, chance, std::max(chance + *unluckiest, 0.0)}}};
    }
    if (!engine::is_serious(worst.grade)) return {small_slips, fall};
    constexpr double poor_luck = -0.25;
    return {review.luck() < poor_luck ? mistakes_and_poor_luck : mistakes, fall};
}

} // namespace app
