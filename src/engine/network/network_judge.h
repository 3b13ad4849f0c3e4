#pragma once

#include "engine/judge/judge.h"
#include "engine/network/risk_search.h"

namespace engine {

// For 4x4, 3x4 and 4x3. At classic odds it also estimates chances.
class NetworkJudge final : public Judge {
public:
    static bool suits(const core::Board& board);

    Advice advise(const Question& question) override;
    std::optional<core::Direction> choose(const Question& question) override;

private:
    class Input;

    // Finds the best move. Near the target only the likeliest moves may be chosen, so there it
    // works out the chances too.
    Advice decide(const Input& input);

    RiskSearch search_;
};

} // namespace engine
