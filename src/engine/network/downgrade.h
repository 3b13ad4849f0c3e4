#pragma once

#include "core/board.h"

#include <optional>

namespace engine {

// Halves the tiles above the largest missing value until all are below `final_tile`, if that can be
// done. No two tiles become equal, so the same moves are legal and the same tiles merge.
std::optional<core::Board> downgraded(core::Board board, core::Exponent final_tile);

} // namespace engine
