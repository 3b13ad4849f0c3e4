#pragma once

#include "core/board.h"

namespace engine {

// The network knows boards up to 8192 far better than those beyond.
constexpr core::Exponent largest_familiar_tile = 13;

// Halves the tiles above the largest missing value until the board is a familiar one, if that can
// be done. No two tiles become equal, so the same moves are legal and the same tiles merge.
core::Board downgraded(core::Board board);

} // namespace engine
