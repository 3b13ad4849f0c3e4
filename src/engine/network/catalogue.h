#pragma once

#include "engine/network/chance.h"
#include "engine/network/risk_search.h"

namespace engine {

// A network that ships, with what was tuned and measured for it.
struct Trained {
    const Layout& layout;
    const Rater& (*rater)(); // loaded on first use
    std::array<std::array<int, Layout::tightness_count>, level_count> fineness;
    ChanceFit fit;
};

// Null if there is none. A board of four rows of three is turned on its side.
const Trained* trained_for(core::Size size);

} // namespace engine
