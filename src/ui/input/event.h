#pragma once

#include "app/clock.h"
#include "ui/input/actions.h"
#include "ui/input/geometry.h"
#include "ui/input/keys.h"

#include <variant>

namespace ui {

using app::Time;

constexpr Time frame_time{16};

struct Mouse {
    enum class Kind : std::uint8_t { press, release, wheel_up, wheel_down };
    Kind kind;
    Point at;
};

struct Tick {};

struct Paste {
    std::string text;
};

// What the terminal reports.
struct Event {
    std::variant<Tick, Key, Mouse, Paste> what;
    Time now{};
};

// What it means to a screen.
struct Input {
    Action action = Action::none;
    Key key = Key::none;              // as typed; none if the mouse was used
    std::optional<int> row{};         // the list row that was clicked
    std::optional<double> fraction{}; // where a bar was clicked, from 0 to 1
};

} // namespace ui
