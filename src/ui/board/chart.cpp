#include "ui/board/chart.h"

#include <cmath>

namespace ui {

using coach::GradedMove;

namespace {

Style column_style(const Theme& theme, const ChartColumn& column) {
    return {column.style ? column.style->ink : theme.board.paper, theme.page.paper};
}

ChartColumn column_for(const Theme& theme, std::span<const GradedMove> stretch) {
    const GradedMove& worst = coach::worst_of(stretch);
    ChartColumn column{0};
    for (const GradedMove& move : stretch)
        column.share += move.chance(move.played).value_or(0) / static_cast<double>(stretch.size());
    // An error's column shows the chance that there was before it.
    if (worst.is_personal() ? coach::is_serious(worst.grade) : coach::is_error(worst.grade))
        column = {worst.chance(worst.best).value_or(0), style_of(theme, worst.grade)};
    if (worst.precision == engine::Precision::unknown) column.share = std::sqrt(worst.loss);
    return column;
}

} // namespace

void draw_percent_chart(Canvas& canvas, const Theme& theme, Rect room,
                        std::span<const ChartColumn> columns, int pitch) {
    // The axis runs between whole tens of percent, at least 30 apart, so that noise stays small.
    const auto [lowest, highest] = std::ranges::minmax(columns, {}, &ChartColumn::share);
    const int top = std::clamp(static_cast<int>(std::ceil(10 * highest.share)), 3, 10);
    const int bottom = std::clamp(static_cast<int>(10 * lowest.share - 0.5), 0, top - 3);
    const Rect axis{room.x, room.y, chart_axis_width - 1, 1};
    canvas.write_in({axis.x, room.bottom() - 1, axis.width, 1}, std::to_string(10 * bottom) + "%",
                    theme.muted, Align::right);
    if (room.height > 1)
        canvas.write_in(axis, std::to_string(10 * top) + "%", theme.muted, Align::right);
    Rect place{room.x + chart_axis_width, room.y, std::max(pitch - 1, 1), room.height};
    for (const ChartColumn& column : columns) {
        draw_column(canvas, place, (10 * column.share - bottom) / (top - bottom),
                    column_style(theme, column));
        place.x += pitch;
    }
}

Rect draw_chance_chart(Canvas& canvas, const Theme& theme, Rect room,
                       std::span<const GradedMove> moves, bool lost) {
    const bool has_chances = moves[0].precision != engine::Precision::unknown;
    const int axis = has_chances ? chart_axis_width : 0;
    const int ending = has_chances && lost ? 1 : 0;
    const auto count = static_cast<std::size_t>(room.width - axis - ending);
    std::vector<ChartColumn> columns;
    for (std::size_t column = 0; column < count; ++column) {
        const std::size_t first = column * moves.size() / count;
        columns.push_back(column_for(
            theme, moves.subspan(first, std::max<std::size_t>(
                                            (column + 1) * moves.size() / count - first, 1))));
        if (!has_chances)
            draw_column(canvas, {room.x + static_cast<int>(column), room.y, 1, room.height},
                        columns.back().share, column_style(theme, columns.back()));
    }
    if (ending > 0) columns.push_back({0});
    if (has_chances) draw_percent_chart(canvas, theme, room, columns);
    return {room.x + axis, room.y, static_cast<int>(count), room.height};
}

Style style_of(const Theme& theme, coach::Grade grade) {
    using enum coach::Grade;
    if (grade == best) return theme.good;
    if (grade == inaccuracy) return theme.accent;
    return coach::is_serious(grade) ? theme.bad : theme.page;
}

} // namespace ui
