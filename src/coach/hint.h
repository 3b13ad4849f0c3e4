#pragma once

#include "coach/grades.h"
#include "coach/reasons.h"
#include "engine/engine.h"
#include "game/game.h"

namespace coach {

// Personal chances that are nearer than this are too close to tell apart.
constexpr double close_chances = 0.02;

struct HintRequest {
    engine::Question position;
    std::optional<core::Exponent> aim{};     // for personal chances, where the board has any
    std::optional<core::Direction> played{}; // a move to grade
    bool needs_engine = false;               // JSON has the engine's advice beside the personal one
    bool operator==(const HintRequest&) const = default;
};

// Why one move is better than another, if a plain fact says so.
struct Explanation {
    Comparison moves{};
    std::optional<Reason> reason{};
};

struct Hint {
    HintRequest request;
    engine::Advice advice;                     // personal where the board has personal chances
    std::optional<engine::Advice> by_engine{}; // if the request needs it

    // Why the best move beats the one played. A hint compares it with the runner-up, or with the
    // worst move if the runner-up is close.
    Explanation explanation{};

    [[nodiscard]] GradedMove grade(core::Direction move) const {
        return grade_move(request.position.board, advice, move);
    }

    // The legal moves, the best first.
    [[nodiscard]] std::vector<core::Direction> ranking() const;

    // How many of them, the best included, are too close to tell apart.
    [[nodiscard]] std::size_t close_moves() const;
};

// Asks the engine only if it must.
Hint hint_for(const HintRequest& request, engine::Engine& engine);

Explanation explain(const Comparison& moves);

// Empty if the move was about as good as the best.
Explanation explain(const core::Board& before, const game::Rules& rules, const GradedMove& move);

// The move, and then a few more that follow the personal hints. The same board gives the same
// tiles.
game::Game continuation(const core::Board& board, core::Direction move, core::Exponent aim);

} // namespace coach
