#pragma once

#include "app/coaching/consequence.h"
#include "engine/review/review.h"

namespace app {

// Personal chances that are nearer than this are too close to tell apart.
constexpr double close_chances = 0.02;

// What is asked of the coach.
struct Question {
    engine::Question for_engine;
    std::optional<core::Exponent> aim{};     // for personal chances, where the board has any
    std::optional<core::Direction> played{}; // a move to grade
    bool needs_engine = false;               // JSON has the engine's advice beside the personal one
    bool operator==(const Question&) const = default;
};

// Why one move is better than another: a plain fact, else what follows from them, else nothing.
struct Explanation {
    Comparison moves{};
    std::optional<Reason> reason{};
    std::optional<Consequence> consequence{};
};

// The coach's answer. Words and screens show the personal advice if there is any.
struct Hint {
    Question question;
    std::optional<engine::Advice> by_engine{};
    std::optional<engine::Advice>
        personal{}; // its target is the aim, and its values are its chances
    // Why the best move beats the one played. A hint compares it with the runner-up, or with the
    // worst move if the runner-up is close.
    Explanation explanation{};

    [[nodiscard]] const engine::Advice& advice() const { return personal ? *personal : *by_engine; }
    [[nodiscard]] engine::GradedMove grade(core::Direction move) const;

    // The legal moves, the best first.
    [[nodiscard]] std::vector<core::Direction> ranking() const;

    // How many of them, the best included, are too close to tell apart.
    [[nodiscard]] std::size_t close_moves() const;
};

// Asks the engine only if it must.
Hint hint_for(const Question& question, engine::Engine& engine);

std::optional<engine::Advice> personal_advice_on(const core::Board& board, const game::Rules& rules,
                                                 std::optional<core::Exponent> aim);
engine::GradedMove grade_personally(const core::Board& board, const engine::Advice& personal,
                                    core::Direction played);
engine::GradeLimits personal_grade_limits(core::Exponent aim);

Explanation explain(const Comparison& moves);

// Both give nothing for a move that needs no excuse. Only the second plays on to find a
// consequence.
std::optional<Reason> reason_against(const core::Board& before, const game::Rules& rules,
                                     const engine::GradedMove& move);
Explanation explain(const core::Board& before, const game::Rules& rules,
                    const engine::GradedMove& move);

} // namespace app
