#pragma once

#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

namespace ui {

constexpr Time confetti_time{1800};

// Falls only on blank cells, so it never hides a number or a word.
void draw_confetti(Canvas& canvas, const Theme& theme, Rect area, Time since_start);

} // namespace ui
