#include "ui/board/motion.h"

#include <algorithm>

namespace ui {
namespace {

constexpr std::array<Time, 4> slide_time_by_speed{Time(0), Time(60), Time(100), Time(200)};

} // namespace

// The animation starts one frame in, so that the very first frame already shows movement.
Motion::Motion(const core::Board& before, const game::Step& step, Time now,
               app::AnimationSpeed speed)
    : before_(before), slide_(core::slide(before, step.direction, &trace_)),
      spawned_(step.spawn.cell), start_(now - frame_time),
      beat_(slide_time_by_speed[static_cast<std::size_t>(speed)]) {}

core::Exponent Motion::largest_merge() const {
    core::Exponent largest = 0;
    for (int cell = 0; cell < core::cell_count(before_.size); ++cell)
        if (trace_.merged[cell]) largest = std::max(largest, slide_.board.cells[cell]);
    return largest;
}

double Motion::phase(Time now, int from_beat, int beats) const {
    if (beat_.count() == 0) return 1;
    return std::clamp(static_cast<double>((now - start_ - from_beat * beat_).count()) /
                          static_cast<double>((beats * beat_).count()),
                      0.0, 1.0);
}

std::string Motion::pop_up(Time now) const {
    return points() > 0 && phase(now, 0, pop_up_beats) < 1 ? "+" + std::to_string(points()) : "";
}

std::optional<Time> Motion::next_frame(Time now) const {
    if (settling(now) < 1) return now + frame_time;
    if (!pop_up(now).empty()) return start_ + pop_up_beats * beat_;
    return std::nullopt;
}

} // namespace ui
