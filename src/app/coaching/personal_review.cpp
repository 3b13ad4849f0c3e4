#include "app/coaching/personal_review.h"

#include "core/slide.h"
#include "engine/personal/personal_advice.h"

#include <numeric>

namespace app {
namespace {

double loss_of_random_move(const engine::Advice& advice) {
    double lost = 0;
    int moves = 0;
    for (const std::optional<double>& chance : advice.chances.slots) {
        if (!chance) continue;
        lost += *advice.chances[*advice.best] - *chance;
        ++moves;
    }
    return lost / moves;
}

} // namespace

double PersonalReview::luck() const {
    return std::accumulate(luck_by_move.begin(), luck_by_move.end(), 0.0);
}

double PersonalReview::lost_by_errors() const {
    double lost = 0;
    for (const engine::GradedMove& move : graded.moves)
        if (engine::is_error(move.grade)) lost += move.loss;
    return lost;
}

std::optional<PersonalReview> review_personally(const game::Game& game,
                                                std::optional<core::Exponent> aim) {
    PersonalReview review{aim.value_or(0)};
    double lost = 0;
    double at_stake = 0;
    game::Position position = game.position_after(0);
    for (const game::Step& step : game.played()) {
        const core::Board before = position.board;
        const std::optional<engine::Advice> advice = personal_advice_on(before, game.rules(), aim);
        if (!advice) break;
        game::advance(position, step);
        engine::GradedMove move = grade_personally(before, *advice, step.direction);
        move.number = static_cast<std::uint32_t>(position.moves);
        review.graded.moves.push_back(move);
        const core::Board slid = core::slide(before, step.direction).board;
        review.luck_by_move.push_back(engine::chance_after_spawn(slid, step.spawn, review.aim) -
                                      *advice->chances[step.direction]);
        if (const auto reason = reason_against(before, game.rules(), move))
            add_cost(review.themes, {reason->theme(), move.loss, 1});
        // Otherwise a few desperate positions would outweigh all the rest of a game.
        constexpr double most_at_stake = 0.03;
        const double stake = loss_of_random_move(*advice);
        const double weight = stake > most_at_stake ? most_at_stake / stake : 1;
        lost += weight * move.loss;
        at_stake += weight * stake;
    }
    if (review.graded.moves.empty()) return std::nullopt;
    if (at_stake > 0) review.graded.accuracy = 100 * std::max(1 - lost / at_stake, 0.0);
    return review;
}

void add_cost(std::vector<ThemeCost>& themes, const ThemeCost& cost) {
    auto found = std::ranges::find(themes, cost.theme, &ThemeCost::theme);
    if (found == themes.end()) found = themes.insert(found, {cost.theme});
    found->loss += cost.loss;
    found->errors += cost.errors;
    std::ranges::stable_sort(themes, std::greater{}, &ThemeCost::loss);
}

GameReview combine(std::optional<PersonalReview> personal, engine::Review by_engine) {
    if (personal) {
        const std::vector<engine::GradedMove>& moves = personal->graded.moves;
        by_engine.moves.resize(std::max(by_engine.moves.size(), moves.size()));
        std::ranges::copy(moves, by_engine.moves.begin());
        by_engine.accuracy = personal->graded.accuracy;
    }
    return {std::move(by_engine), std::move(personal)};
}

} // namespace app
