#pragma once

#include "ui/input/event.h"

#include <vector>

namespace term {

// After Ctrl-L or a resize.
struct Redraw {};

using Report = std::variant<ui::Key, ui::Mouse, Redraw>;

// What the terminal has sent so far, without waiting. A flood comes in several helpings.
std::vector<Report> read_reports();

} // namespace term
