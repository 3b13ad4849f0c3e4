#pragma once

#include "core/board.h"

namespace engine {

using Value = std::int32_t;

// A tidy line has few tiles, only rises or only falls, and has pairs ready to merge.
std::int64_t line_disorder(const core::Board& board, int first, int stride, int length);

// Adding this much to the disorder of a board's lines counts as losing the game.
std::int64_t fatal_disorder(core::Exponent largest_tile);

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
