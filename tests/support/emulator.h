#pragma once

#include "ui/draw/canvas.h"

namespace testing {

struct Emulated {
    std::vector<ui::Canvas::Cell> cells;
    ui::Point cursor;
};

// What an xterm shows after these bytes, as far as ncurses uses one.
Emulated emulate(std::string_view bytes, ui::Extent size);

} // namespace testing
