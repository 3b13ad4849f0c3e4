#pragma once

#include "core/board.h"

namespace engine {

using Value = std::int32_t;

// Rates boards of any size by how tidy they are. The board that a search starts from is worth
// `par`, a lost one 0, and any other at least 1.
class Tidiness {
public:
    static constexpr Value par = 100'000;

    explicit Tidiness(const core::Board& root);

    [[nodiscard]] Value of(const core::Board& afterstate) const;

private:
    std::int64_t root_disorder_;
    std::int64_t fatal_disorder_;
};

} // namespace engine
