#pragma once

#include "engine/exact/solutions.h"
#include "engine/judge/judge.h"

#include <memory>

namespace engine {

// Hands each question to the judge that suits the board. An Engine serves one
// thread at a time, and takes its memory on first use.
class Engine final : public Judge {
public:
    explicit Engine(Solutions& solutions, const Cancellation& cancellation = never)
        : solutions_(solutions), cancellation_(cancellation) {}

    Advice advise(const Question& question) override {
        return judge_for(question).advise(question);
    }
    std::optional<core::Direction> choose(const Question& question) override {
        return judge_for(question).choose(question);
    }

private:
    Judge& judge_for(const Question& question);

    static constexpr Cancellation never{};

    Solutions& solutions_;
    const Cancellation& cancellation_;
    std::unique_ptr<Judge> exact_, network_, heuristic_;
};

} // namespace engine
