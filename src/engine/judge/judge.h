#pragma once

#include "engine/judge/advice.h"
#include "engine/judge/level.h"
#include "game/setup.h"

#include <algorithm>
#include <atomic>
#include <exception>

namespace engine {

// All that the engine is told. It never sees the generator.
struct Question {
    core::Board board;
    game::Rules rules;
    Level level = Level::instant;

    [[nodiscard]] core::Exponent target() const {
        return target_after(core::largest_tile(board), rules.goal);
    }
    bool operator==(const Question&) const = default;
};

// One way of judging boards. An answer depends on the question alone.
class Judge {
public:
    virtual ~Judge() = default;

    virtual Advice advise(const Question& question) = 0;

    // The advice's best move, without the work of valuing the others.
    virtual std::optional<core::Direction> choose(const Question& question) = 0;
};

class Cancelled : public std::exception {};

// Lets another thread end long work, which then throws Cancelled.
class Cancellation {
public:
    void request() { requested_ = true; }
    void check() const {
        if (requested_.load(std::memory_order_relaxed)) throw Cancelled();
    }

private:
    std::atomic<bool> requested_ = false;
};

// One search chooses the best move, and a shorter one values all moves. Where the shorter one puts
// another move higher, the longer one is trusted, and that number is set `gap` below the best's.
inline void cap_at_best(ByMove<double>& numbers, core::Direction best, double gap) {
    const double highest = *numbers[best];
    for (std::optional<double>& number : numbers.slots)
        if (number > highest) number = std::max(highest - gap, 0.0);
}

// The smallest difference between two values that JSON shows.
constexpr double value_resolution = 1e-6;

} // namespace engine
