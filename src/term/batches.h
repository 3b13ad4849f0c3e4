#pragma once

#include "ui/draw/canvas.h"

namespace term {

// Cells that can all be sent in one style.
struct Batch {
    ui::Style style;
    std::vector<ui::Point> cells;
};

// Curses sends row by row, and sets the colours again at every tile's edge. Sending each style's
// cells together takes a third fewer bytes. `changed` is in reading order.
std::vector<Batch> batches_of(const ui::Canvas& canvas, const std::vector<ui::Point>& changed);

} // namespace term
