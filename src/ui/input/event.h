#pragma once

#include "text/dates.h"
#include "ui/input/actions.h"
#include "ui/input/geometry.h"
#include "ui/input/keys.h"

#include <variant>

namespace ui {

// On a steady clock, from any origin.
using Time = std::chrono::milliseconds;

constexpr Time frame_time{16};

struct Mouse {
    enum class Kind : std::uint8_t { press, release, wheel_up, wheel_down };
    Kind kind;
    Point at;
};

struct Tick {};

// What the terminal reports.
struct Event {
    std::variant<Tick, Key, Mouse> what;
    Time now{};
    text::Date date{};
};

// What it means to a screen.
struct Input {
    Action action = Action::none;
    Key key = Key::none;              // as typed; none if the mouse was used
    std::optional<int> row{};         // the list row that was clicked
    std::optional<double> fraction{}; // where a bar was clicked, from 0 to 1
};

} // namespace ui
