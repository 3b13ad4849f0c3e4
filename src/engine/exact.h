#pragma once

#include "engine/advice.h"

namespace engine {

// The true expected points of each move under best play. Only a 2x2 board has few enough futures.
Advice solve_exactly(const core::Board& board, int four_chance);

} // namespace engine
