#pragma once

#include "engine/level.h"
#include "engine/network/layout.h"
#include "engine/network/logistic.h"

namespace engine {

// What play has shown a network's risks to mean. A risk assumes greedy play, fades with distance
// and knows of no target, so it is not yet a chance. The tables go by level and tightness.
struct ChanceFit {
    using Table = std::array<std::array<double, Layout::tightness_count>, level_count>;

    // A search saves most boards that are merely awkward, and few that are nearly lost. So the
    // log-odds of a loss are the network's times the steepness, less the relief.
    double steepness;
    Table relief;
    double frailty; // the relief shrinks by this times the chance of losing later: faults linger

    Table losses;       // the share of such stages that are lost
    double beyond_loss; // of a stage with more walls than any trained one
};

// The chance of missing the target by following the hints, from a board at the edge of a search.
class ChanceModel {
public:
    ChanceModel(const Layout& layout, const ChanceFit& fit, Level level, std::uint64_t tile_sum,
                core::Exponent target);

    // It rises with the network's log-odds.
    [[nodiscard]] Risk miss_at(int steps) const;

private:
    double steepness_;
    double relief_;
    double later_stages_ = 1;
};

} // namespace engine
