#pragma once

#include "core/generator.h"
#include "engine/judge/advice.h"
#include "engine/network/rater.h"

#include <optional>

// A player with people's habits, who makes the aim in about half of its games.
namespace coach {

// Gives nothing if no move is legal, or if the board is not 4x4 or has a tile above 8192.
std::optional<core::Direction> model_move(const core::Board& board, core::Exponent aim,
                                          core::Generator& generator);

// How often it picks each legal move of a 4x4 board.
engine::ByMove<double> model_shares(const core::Board& board, core::Exponent aim);

// The legal moves of a position, as the model player sees them.
struct Candidates {
    std::size_t count = 0;
    std::uint32_t tile_sum = 0;
    std::array<core::Direction, 4> directions{};
    std::array<engine::Packed, 4> afterstates{};
    std::array<int, 4> risk_steps{};        // the log-odds that the engine's network gives
    std::array<std::uint32_t, 4> weights{}; // a move is chosen in proportion to its weight
    std::uint32_t total_weight = 0;

    // The index of a move, drawn by weight. There must be one.
    std::size_t pick(core::Generator& generator) const;
};

const engine::Rater& risk_network();

Candidates model_candidates(engine::Packed position, std::uint32_t tile_sum, core::Exponent aim,
                            const engine::Rater& risks = risk_network());

} // namespace coach
