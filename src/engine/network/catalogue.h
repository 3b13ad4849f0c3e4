#pragma once

#include "engine/network/chance.h"
#include "engine/network/risk_search.h"

namespace engine {

// A network that ships, with what was tuned and measured for it.
struct TrainedNetwork {
    const Layout& layout;
    const Rater& (*rater)(); // loaded on first use
    std::array<std::array<int, Layout::crowding_count>, level_count> detail;
    ChanceFit fit;
};

// Null if there is none. A board of four rows of three is turned on its side.
const TrainedNetwork* trained_for(core::Size size);

} // namespace engine
