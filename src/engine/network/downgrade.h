#pragma once

#include "engine/judge/judge.h"

namespace engine {

// Halves the tiles above the largest missing value until all are below `final_tile`, if that can be
// done. No two tiles become equal, so the same moves are legal and the same tiles merge.
std::optional<core::Board> downgraded(core::Board board, core::Exponent final_tile);

// Halving can make a tile so small that new tiles seem to merge with it. For such a board, which is
// always crowded, this gives each move's real chance of lasting four spawns. Otherwise it is empty.
ByMove<double> survival_chances(const Question& question, const core::Board& halved);

} // namespace engine
