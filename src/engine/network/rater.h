#pragma once

#include "engine/network/layout.h"
#include "engine/network/packed.h"

#include <span>

namespace engine {

// A network as the search sees it, whatever its layout.
class Rater {
public:
    virtual ~Rater() = default;

    [[nodiscard]] virtual const Layout& shape() const = 0;

    // The log-odds of losing soon, in steps of the logistic table. Boards come in batches, so that
    // their cache misses overlap.
    virtual void rate(std::span<const Packed> afterstates, const Banks& banks,
                      int* steps) const = 0;
};

} // namespace engine
