#pragma once

#include "app/settings.h"
#include "core/slide.h"
#include "game/game.h"
#include "ui/input/event.h"

namespace ui {

// One move's animation, as a function of time: tiles slide, then settle while the points show.
class Motion {
public:
    Motion(const core::Board& before, const game::Step& step, Time now, app::AnimationSpeed speed);

    [[nodiscard]] const core::Board& before() const { return before_; }
    [[nodiscard]] const core::Trace& trace() const { return trace_; }
    [[nodiscard]] core::Cell spawned() const { return spawned_; }
    [[nodiscard]] std::uint64_t points() const { return slide_.points; }

    // 0 if nothing merged.
    [[nodiscard]] core::Exponent largest_merge() const;

    // Each of these shares rises from 0 to 1 as time passes, and then stays at 1.
    [[nodiscard]] double sliding(Time now) const { return phase(now, 0, 1); }
    [[nodiscard]] double settling(Time now) const { return phase(now, 1, 1); }

    // "+16" for a moment after a merge, else empty.
    [[nodiscard]] std::string pop_up(Time now) const;

    // Nothing once it is over.
    [[nodiscard]] std::optional<Time> next_frame(Time now) const;

private:
    static constexpr int pop_up_beats = 5;

    [[nodiscard]] double phase(Time now, int from_beat, int beats) const;

    core::Board before_;
    core::Trace trace_;
    core::Slide slide_;
    core::Cell spawned_;
    Time start_;
    Time beat_;
};

} // namespace ui
