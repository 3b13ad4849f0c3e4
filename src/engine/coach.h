#pragma once

#include "engine/advice.h"
#include "engine/expectimax.h"

namespace engine {

// Judges boards of any size. It is given the board and the odds, never the generator.
// One coach serves one thread at a time.
class Coach {
public:
    // Setting `cancelled` cuts a search short.
    explicit Coach(const std::atomic<bool>* cancelled = nullptr) : cancelled_(cancelled) {}

    Advice advise(const core::Board& board, int four_chance, Level level);

    // Quicker than advice, since it gives up early on clearly worse moves.
    std::optional<core::Direction> choose(const core::Board& board, int four_chance, Level level);

private:
    Advice judge(const core::Board& board, int four_chance, const SearchLimits& limits);

    Cache cache_;
    const std::atomic<bool>* cancelled_;
};

} // namespace engine
