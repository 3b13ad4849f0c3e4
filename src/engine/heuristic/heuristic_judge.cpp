#include "engine/heuristic/heuristic_judge.h"

#include "engine/heuristic/expectimax.h"

namespace engine {

std::optional<core::Direction> HeuristicJudge::choose(const Question& question) {
    const ByMove<Value> values = Expectimax(question, Expectimax::Purpose::choose, cache_).search();
    const core::Direction best = std::ranges::max(
        core::directions, {}, [&](core::Direction direction) { return values[direction]; });
    return values[best] ? std::optional(best) : std::nullopt;
}

Advice HeuristicJudge::advise(const Question& question) {
    Advice advice{choose(question), question.target()};
    if (!advice.best) return advice;
    const ByMove<Value> values = Expectimax(question, Expectimax::Purpose::weigh, cache_).search();
    for (const core::Direction direction : core::directions)
        if (values[direction])
            advice.values[direction] = 100.0 * *values[direction] / Tidiness::par;
    cap_at_best(advice.values, *advice.best, value_resolution);
    return advice;
}

} // namespace engine
