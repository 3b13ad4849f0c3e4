#include "engine/heuristic/heuristic_judge.h"

#include "engine/heuristic/expectimax.h"

namespace engine {
namespace {

constexpr std::array<Budget, level_count> choosing_budgets{
    {{550, 11'000}, {12'000, 200'000}, {300'000, 1'200'000}}};
constexpr std::array<Budget, level_count> weighing_budgets{
    {{250, 3'000}, {3'000, 20'000}, {60'000, 300'000}}};

} // namespace

std::optional<core::Direction> HeuristicJudge::choose(const Question& question) {
    const ByMove<Value> values = Expectimax(question.board, question.rules.four_chance, cache_,
                                            at_level(choosing_budgets, question.level))
                                     .search(Expectimax::Purpose::choose);
    const core::Direction best = std::ranges::max(
        core::directions, {}, [&](core::Direction direction) { return values[direction]; });
    return values[best] ? std::optional(best) : std::nullopt;
}

Advice HeuristicJudge::advise(const Question& question) {
    Advice advice{choose(question), question.target()};
    if (!advice.best) return advice;
    const ByMove<Value> values = Expectimax(question.board, question.rules.four_chance, cache_,
                                            at_level(weighing_budgets, question.level))
                                     .search(Expectimax::Purpose::weigh);
    for (const core::Direction direction : core::directions)
        if (values[direction])
            advice.values[direction] = 100.0 * *values[direction] / Tidiness::par;
    cap_at_best(advice.values, *advice.best, value_resolution);
    return advice;
}

} // namespace engine
