#pragma once

#include "ui/draw/canvas.h"

namespace ui {

// Draws the digits centred in the rectangle, in the largest block font that fits. False if none
// does.
bool draw_block_digits(Canvas& canvas, PixelRect rect, std::string_view digits, Colour ink);

} // namespace ui
