#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace app {

// On a steady clock, from any origin.
using Time = std::chrono::milliseconds;

// Measures how long the board is in view, and how much of that is play.
class Clock {
public:
    static constexpr Time idle_after{60'000};

    struct Lap {
        Time in_view{}; // all of it counts towards the next move's delay
        Time played{};  // leaves out what comes over a minute after the last key
    };

    // The board has come into view, or a key has been pressed.
    void note_activity(Time now) {
        last_key_ = now;
        counted_to_ = counted_to_.value_or(now);
    }

    [[nodiscard]] bool running() const { return counted_to_.has_value(); }
    void stop() { counted_to_.reset(); }

    // The time since the last call.
    Lap take(Time now) {
        const Time from = counted_to_.value_or(now);
        if (now <= from) return {};
        counted_to_ = now;
        return {now - from, std::max(std::min(now, last_key_ + idle_after) - from, Time(0))};
    }

    // When a display of this play time would show the next second. Nothing if it stands still.
    [[nodiscard]] std::optional<Time> next_second(Time played) const {
        constexpr Time second{1000};
        if (!counted_to_ || *counted_to_ >= last_key_ + idle_after) return std::nullopt;
        return *counted_to_ + second - played % second;
    }

private:
    Time last_key_{};
    std::optional<Time> counted_to_;
};

} // namespace app
