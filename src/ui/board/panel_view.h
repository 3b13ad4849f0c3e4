#pragma once

#include "ui/board/board_page.h"

namespace ui {

void draw_side_panel(Canvas& canvas, const Stage& stage, Rect room, const Panel& panel,
                     const std::optional<Motion>& motion);

// As much as fits, the most needed first.
void draw_top_panel(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel);

} // namespace ui
