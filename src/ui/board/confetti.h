#pragma once

#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

namespace ui {

constexpr Time confetti_time{1800};

// Shows only where all is blank around it, so it never joins a number or a word.
void draw_confetti(Canvas& canvas, const Theme& theme, Rect area, Time since_start);

} // namespace ui
