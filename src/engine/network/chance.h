#pragma once

#include "engine/judge/level.h"
#include "engine/network/layout.h"
#include "engine/network/logistic.h"

namespace engine {

// Measured constants that turn a network's risk into the chance of missing a target. The tables
// are indexed by level and then by crowding.
struct ChanceFit {
    using Table = std::array<std::array<double, Layout::crowding_count>, level_count>;

    // The network learnt from play without search, and a search loses less often. The log-odds of
    // losing with a search are the network's times `steepness`, minus `search_bonus`.
    double steepness;
    Table search_bonus;
    // The bonus shrinks by this times the chance of losing in a later stage, because a flaw that
    // the search survives now may still lose the game then.
    double bonus_cut;

    Table losses;            // the share of such stages that are lost
    double overcrowded_loss; // the same for a stage more crowded than any in training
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
    double search_bonus_;
    double later_stages_ = 1;
};

} // namespace engine
