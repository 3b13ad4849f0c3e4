#include "engine/network/chance.h"

namespace engine {

ChanceModel::ChanceModel(const Layout& layout, const ChanceFit& fit, Level level,
                         std::uint64_t tile_sum, core::Exponent target) {
    const std::uint64_t first =
        (std::max<std::uint64_t>(tile_sum, Layout::stage_delay) - Layout::stage_delay) >>
        layout.wall;
    const std::uint64_t end = std::max(core::tile_value(target) >> layout.wall, first + 1);
    double through_first_two = 1;
    constexpr double hopeless = 1e-9;
    for (std::uint64_t stage = first; stage < end && later_stages_ > hopeless; ++stage) {
        const int tightness = std::max(std::popcount(stage) - layout.roomy_walls, 0);
        const int trained = std::min(tightness, Layout::tightness_count - 1);
        const double pass =
            1 - (tightness > trained ? fit.beyond_loss : at_level(fit.losses, level)[trained]);
        // The risk speaks for this stage and the next.
        if (stage < first + 2 && tightness == trained) {
            sound_risk_ = std::max(sound_risk_, fit.sound_risk[trained]);
            through_first_two *= pass;
        } else {
            later_stages_ *= pass;
        }
    }
    sound_risk_ = std::max(sound_risk_, fit.sound_risk[0]);
    sound_loss_ = std::max(1 - through_first_two, at_level(fit.losses, level)[0]);
}

// Two straight lines: from no risk to that of a sound board, and from there to a lost one.
double ChanceModel::chance_at(Risk risk) const {
    const double share = static_cast<double>(risk) / certain_loss;
    const double soon = share <= sound_risk_ ? 1 - sound_loss_ * share / sound_risk_
                                             : (1 - sound_loss_) * (1 - share) / (1 - sound_risk_);
    return soon * later_stages_;
}

} // namespace engine
