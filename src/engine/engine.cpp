#include "engine/engine.h"

#include "engine/exact/exact_judge.h"
#include "engine/heuristic/heuristic_judge.h"
#include "engine/network/network_judge.h"

namespace engine {
namespace {

template <typename Kind, typename... Arguments>
Judge& made_once(std::unique_ptr<Judge>& judge, Arguments&... arguments) {
    if (!judge) judge = std::make_unique<Kind>(arguments...);
    return *judge;
}

} // namespace

Judge& Engine::judge_for(const Question& question) {
    cancellation_.check();
    if (ExactJudge::suits(question.board))
        return made_once<ExactJudge>(exact_, solutions_, cancellation_);
    if (NetworkJudge::suits(question.board)) return made_once<NetworkJudge>(network_);
    return made_once<HeuristicJudge>(heuristic_);
}

} // namespace engine
