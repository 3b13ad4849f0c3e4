#include "engine/network/chance.h"

namespace engine {
namespace {

// The network's risk already covers part of the next stages, so their usual losses count in part.
constexpr double stages_foreseen = 2;

} // namespace

ChanceModel::ChanceModel(const Layout& layout, const ChanceFit& fit, Level level,
                         std::uint64_t tile_sum, core::Exponent target)
    : steepness_(fit.steepness) {
    const std::uint64_t first = layout.any_stage_of(tile_sum);
    const std::uint64_t end = std::max(core::tile_value(target) >> layout.large_tile, first + 1);
    const double foreseen =
        stages_foreseen * static_cast<double>(core::tile_value(layout.large_tile));
    constexpr double hopeless = 1e-9;
    for (std::uint64_t stage = first; stage < end && later_stages_ > hopeless; ++stage) {
        const int excess = layout.excess_tiles_in(stage);
        const double loss = excess < Layout::crowding_count ? at_level(fit.losses, level)[excess]
                                                            : fit.overcrowded_loss;
        const auto distance = static_cast<double>(layout.end_of(stage) - tile_sum);
        later_stages_ *= 1 - loss * std::min(distance / foreseen, 1.0);
    }
    search_bonus_ =
        steps_per_logit * (at_level(fit.search_bonus, level)[layout.crowding_of(first)] -
                           fit.bonus_cut * (1 - later_stages_));
}

Risk ChanceModel::miss_at(int steps) const {
    const Risk gets_through =
        certain_loss - logistic(static_cast<int>(steepness_ * steps - search_bonus_));
    return certain_loss - static_cast<Risk>(gets_through * later_stages_);
}

} // namespace engine
