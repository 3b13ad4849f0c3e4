#pragma once

#include "app/clock.h"
#include "app/jobs.h"
#include "app/settings.h"

namespace app {

// The engine's moves, worked out in the background and handed over at the chosen speed.
class Autoplay {
public:
    struct Move {
        core::Board board; // before it
        core::Direction direction;
    };

    explicit Autoplay(Time now) : next_move_at_(now) {}

    // Starts on the next moves, unless some are already coming.
    void plan(Worker& worker, engine::Question question, core::Generator generator,
              AutoplaySpeed speed);

    std::vector<Move> take_due_moves(Time now, AutoplaySpeed speed);
    [[nodiscard]] Time next_move_at() const { return next_move_at_; }

private:
    Job<std::vector<Move>> coming_;
    Time next_move_at_;
};

} // namespace app
