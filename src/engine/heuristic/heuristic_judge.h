#pragma once

#include "engine/heuristic/cache.h"
#include "engine/judge/judge.h"

namespace engine {

// For every board that is neither solved nor learnt. It has ratings, but no chances.
class HeuristicJudge final : public Judge {
public:
    Advice advise(const Question& question) override;
    std::optional<core::Direction> choose(const Question& question) override;

private:
    Cache cache_;
};

} // namespace engine
