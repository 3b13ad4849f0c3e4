#include "engine/network/chance.h"

namespace engine {
namespace {

// The network speaks for what is near. From this many stages ahead, only the usual losses do.
constexpr double stages_in_sight = 2;

} // namespace

ChanceModel::ChanceModel(const Layout& layout, const ChanceFit& fit, Level level,
                         std::uint64_t tile_sum, core::Exponent target)
    : steepness_(fit.steepness) {
    const std::uint64_t first = layout.any_stage_of(tile_sum);
    const std::uint64_t end = std::max(core::tile_value(target) >> layout.wall, first + 1);
    const double sight = stages_in_sight * static_cast<double>(core::tile_value(layout.wall));
    constexpr double hopeless = 1e-9;
    for (std::uint64_t stage = first; stage < end && later_stages_ > hopeless; ++stage) {
        const int crowding = layout.crowding_of(stage);
        const double loss = crowding < Layout::tightness_count
                                ? at_level(fit.losses, level)[crowding]
                                : fit.beyond_loss;
        const auto distance = static_cast<double>(layout.end_of(stage) - tile_sum);
        later_stages_ *= 1 - loss * std::min(distance / sight, 1.0);
    }
    relief_ = steps_per_logit * (at_level(fit.relief, level)[layout.tightness_of(first)] -
                                 fit.frailty * (1 - later_stages_));
}

Risk ChanceModel::miss_at(int steps) const {
    const Risk gets_through =
        certain_loss - logistic(static_cast<int>(steepness_ * steps - relief_));
    return certain_loss - static_cast<Risk>(gets_through * later_stages_);
}

} // namespace engine
