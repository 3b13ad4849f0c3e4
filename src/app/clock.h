#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace app {

// On a steady clock, from any origin.
using Time = std::chrono::milliseconds;

// Measures play time. It stops after a minute without a key, since the player has gone.
class Clock {
public:
    static constexpr Time patience{60'000};

    // Starts counting from now.
    void restart(Time now) { counted_to_ = last_key_ = now; }

    // The play time since the last call.
    Time take(Time now) {
        const Time from = counted_to_;
        counted_to_ = std::max(from, std::min(now, last_key_ + patience));
        return counted_to_ - from;
    }

    // When the seconds of this total next change, unless the clock has stopped.
    [[nodiscard]] std::optional<Time> next_second(Time total) const {
        constexpr Time second{1000};
        if (counted_to_ >= last_key_ + patience) return std::nullopt;
        return counted_to_ + second - total % second;
    }

private:
    Time last_key_{};
    Time counted_to_{};
};

} // namespace app
