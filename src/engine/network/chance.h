#pragma once

#include "engine/level.h"
#include "engine/network/layout.h"
#include "engine/network/logistic.h"

namespace engine {

// What play has shown a network's risks to mean. A risk assumes greedy play, fades with distance
// and knows of no target, so it is not yet a chance. Both tables go by a stage's tightness.
struct ChanceFit {
    using ByTightness = std::array<double, Layout::tightness_count>;

    ByTightness sound_risk;                      // the network's risk for a sound board
    std::array<ByTightness, level_count> losses; // the share of such stages that each level loses
    double beyond_loss;                          // of a stage with more walls than any trained one
};

// The chance of making the target by following the hints. It falls as the risk rises.
class ChanceModel {
public:
    ChanceModel(const Layout& layout, const ChanceFit& fit, Level level, std::uint64_t tile_sum,
                core::Exponent target);

    [[nodiscard]] double chance_at(Risk risk) const;

private:
    double sound_risk_ = 0;
    double sound_loss_ = 0;
    double later_stages_ = 1;
};

} // namespace engine
