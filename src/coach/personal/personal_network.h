#pragma once

#include "coach/personal/model_player.h"
#include "engine/network/logistic.h"
#include "engine/network/rater.h"
#include "engine/network/weights_file.h"

// An aim's network gives the log-odds that its model player misses the aim. The trainer and the
// judge both read it through this file.
namespace coach {

template <core::Exponent aim>
inline constexpr engine::Layout personal_layout{{4, 4},
                                                aim == 9 ? 8 : 9,
                                                aim,
                                                aim == 13 ? 1 : 0,
                                                1,
                                                {"01234", "45678", "01245", "45689"},
                                                engine::layout_4x4.order};

// The engine's network has seen far more boards than a small one can hold. So a share of its
// log-odds is given, and the small network learns only the difference.
constexpr int given_steps(int risk_steps) {
    constexpr int given_percent = 30;
    constexpr int usual_risk_steps = -5 * engine::steps_per_logit;
    // Before training, a usual board has even odds.
    return (risk_steps - usual_risk_steps) * given_percent / 100 -
           engine::first_logit * engine::steps_per_logit;
}

using Misses = std::array<engine::Risk, 4>;

// The chance of missing the aim after each candidate.
inline Misses misses_of(const Candidates& candidates, const engine::Rater& network) {
    const engine::Layout& layout = network.shape();
    // The network cannot read the aim, so an empty board stands in for one that engine::holds it.
    std::array<engine::Packed, 4> boards = candidates.afterstates;
    for (engine::Packed& board : boards)
        if (engine::holds(board, layout.final_tile)) board = 0;
    std::array<int, 4> steps{};
    network.rate({boards.data(), candidates.count}, layout.banks_for(candidates.tile_sum),
                 steps.data());
    Misses misses{};
    for (std::size_t move = 0; move < candidates.count; ++move)
        if (boards[move] != 0)
            misses[move] = engine::logistic(steps[move] + given_steps(candidates.risk_steps[move]));
    return misses;
}

// The chance of missing the aim before the model player has chosen.
inline engine::Risk mean_miss(const Candidates& candidates, const Misses& misses) {
    if (candidates.count == 0) return engine::certain_loss;
    std::int64_t total = 0;
    for (std::size_t move = 0; move < candidates.count; ++move)
        total += std::int64_t{misses[move]} * candidates.weights[move];
    return static_cast<engine::Risk>(total / candidates.total_weight);
}

} // namespace coach
