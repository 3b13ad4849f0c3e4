#include "ui/board/progress_view.h"

#include "app/words/progress_words.h"
#include "text/width.h"

namespace ui {
namespace {

using text::tr;

void draw_accuracy_chart(Canvas& canvas, const Theme& theme, Rect room,
                         std::span<const app::Progress::GameAccuracy> games) {
    const int width = room.width - chart_axis_width;
    games = games.last(std::min<std::size_t>(games.size(), width));
    std::vector<ChartColumn> columns;
    for (const app::Progress::GameAccuracy& game : games)
        columns.push_back({game.accuracy / 100});
    columns.back().style = theme.accent;
    draw_percent_chart(canvas, theme, room, columns,
                       std::min(width / static_cast<int>(games.size()), 6));
}

void draw_themes(Canvas& canvas, const Theme& theme, Rect& room, const app::Progress& progress) {
    room.take_top(1);
    draw_paragraph(canvas, room, tr("What costs you most, in points of your chance"), theme.strong);
    for (const coach::TopicCost& cost : progress.topics) {
        constexpr int words_width = 22;
        const Rect row = room.take_top(1);
        const std::string rate = app::topic_rate_text(progress, cost);
        canvas.write_in(row, tr(coach::info_of(cost.topic).label), theme.page);
        if (row.width < words_width + text::width(rate)) continue;
        canvas.write_in(row, rate, theme.muted, Align::right);
        if (const Rect bar = row.inset(words_width, 0); bar.width > 0)
            draw_bar(canvas, bar, cost.loss / progress.topics[0].loss, theme.bad);
    }
}

} // namespace

void draw_progress(Canvas& canvas, const Theme& theme, Rect& room, const app::Progress& progress,
                   std::optional<double> grading, int chart_rows) {
    draw_paragraph(canvas, room, app::next_tile_text(progress), theme.strong);
    if (progress.games_needed == 0)
        draw_gauge(canvas, theme, room.take_top(1),
                   static_cast<double>(progress.games_made) / static_cast<double>(progress.games),
                   tile_ink(theme, progress.next_tile));
    room.take_top(1);
    if (grading) {
        draw_waiting_box(canvas, theme, room.take_top(4), tr("Review"), tr("Your games"), *grading);
        return;
    }
    draw_paragraph(canvas, room, app::trend_text(progress), theme.page);
    if (!progress.trend.empty())
        draw_accuracy_chart(canvas, theme, room.take_top(chart_rows), progress.trend);
    if (!progress.topics.empty()) draw_themes(canvas, theme, room, progress);
    if (progress.games_needed == 0) room.take_top(1);
    draw_paragraph(canvas, room, app::next_step_text(progress.next_step), theme.good);
}

} // namespace ui
