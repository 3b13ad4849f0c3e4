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

struct Hint {
    HintRequest request;
    engine::Advice advice;                     // personal where the board has personal chances
    std::optional<engine::Advice> by_engine{}; // if the request needs it

    // The worse move that the best one is set against: the one played, or else the one that a
    // typical player finds most tempting. Nothing if the sensible moves are about equal.
    std::optional<core::Direction> rival{};
    std::optional<Reason> reason{}; // why the best move beats it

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

// Why the best move was better. Nothing if the move was about as good, or no fact is the reason.
std::optional<Reason> reason_against(const core::Board& before, const game::Rules& rules,
                                     const GradedMove& move);

// The move that the model player likes best of those that are clearly worse than the best. Nothing
// if they all leave the corner, and gain no merge by it.
std::optional<core::Direction> tempting_move(const core::Board& board,
                                             const engine::Advice& personal);

// The tiles to point out for the best move: those of its reason, or else those that it merges.
CellSet tiles_to_mark(const Hint& hint);

// The move, and then a few more that follow the personal hints. The same board gives the same
// tiles.
game::Game continuation(const core::Board& board, core::Direction move, core::Exponent aim);

} // namespace coach
