#pragma once

#include "ui/draw/canvas.h"

namespace testing {

// What an xterm shows after these bytes, as far as ncurses uses one.
std::vector<ui::Canvas::Cell> emulate(std::string_view bytes, ui::Extent size);

} // namespace testing
