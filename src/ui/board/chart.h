#pragma once

#include "coach/review.h"
#include "ui/widgets/widgets.h"

namespace ui {

struct ChartColumn {
    double share;                 // from 0 to 1
    std::optional<Style> style{}; // for one that stands out
};

constexpr int chart_axis_width = 5;

// Columns `pitch` apart, on a scale of percentages that suits them. The scale is labelled on the
// left.
void draw_percent_chart(Canvas& canvas, const Theme& theme, Rect room,
                        std::span<const ChartColumn> columns, int pitch = 1);

// How the chance went over these moves, with the errors standing out. Each column is a stretch of
// moves. Without chances, it is as high as the stretch's worst loss. A game that was lost ends in a
// column of 0%. Returns the place of the moves' columns.
Rect draw_chance_chart(Canvas& canvas, const Theme& theme, Rect room,
                       std::span<const coach::GradedMove> moves, bool lost = false);

Style style_of(const Theme& theme, coach::Grade grade);

} // namespace ui
