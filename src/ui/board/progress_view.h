#pragma once

#include "app/progress.h"
#include "ui/board/chart.h"

namespace ui {

// Takes from the top of `room` the rows that it uses, with a chart of this many.
void draw_progress(Canvas& canvas, const Theme& theme, Rect& room, const app::Progress& progress,
                   std::optional<double> grading, int chart_rows);

} // namespace ui
