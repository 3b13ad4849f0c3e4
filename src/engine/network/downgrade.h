#pragma once

#include "engine/judge.h"

namespace engine {

// Halves the tiles above the largest missing value until all are below `final_tile`, if that can be
// done. No two tiles become equal, so the same moves are legal and the same tiles merge.
std::optional<core::Board> downgraded(core::Board board, core::Exponent final_tile);

// Whether halving has made a tile so small that new tiles seem to merge with it within a few moves.
bool has_false_merges(const core::Board& board, const core::Board& halved);

// By move, the chance that best play lasts for four more spawns or makes the target before that.
// It tries every future, which is quick only on a crowded board.
ByMove<double> survival_chances(const Question& question);

} // namespace engine
