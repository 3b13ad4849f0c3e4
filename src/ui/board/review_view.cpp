#include "ui/board/review_view.h"

#include "app/words/labels.h"
#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/widgets/widgets.h"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

using engine::Grade;
using text::tr;

Style style_of(const Theme& theme, Grade grade) {
    if (grade == Grade::blunder) return {theme.bad.ink, theme.bad.paper};
    if (grade == Grade::mistake) return tile_ink(theme, 4);
    return grade == Grade::inaccuracy ? tile_ink(theme, 8) : theme.rule;
}

// Each column shows the worst move in its stretch of the game.
void draw_chart(Canvas& canvas, const Theme& theme, Rect room, const ReviewPage& page) {
    const std::span<const engine::GradedMove> moves = page.review.moves;
    const auto columns = std::min(static_cast<std::size_t>(room.width), moves.size());
    const int column_width = room.width / static_cast<int>(columns);
    room = room.centre({column_width * static_cast<int>(columns), room.height});
    const int marker_row = room.take_bottom(1).y;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * moves.size() / columns;
        const auto stretch = moves.subspan(first, (column + 1) * moves.size() / columns - first);
        const engine::GradedMove worst = std::ranges::max(stretch, {}, &engine::GradedMove::loss);
        const int x = room.x + static_cast<int>(column) * column_width;
        draw_column(canvas, {x, room.y, column_width, room.height}, std::sqrt(worst.loss),
                    style_of(theme, worst.grade));
        if (!page.mistakes.empty() && page.mistakes[page.shown].number - 1 - first < stretch.size())
            canvas.put({x, marker_row}, U'▲', theme.accent);
    }
}

struct Exhibit {
    std::string caption;
    Style style;
    core::Board board;
};

bool draw_exhibits(Canvas& canvas, const Theme& theme, Rect room,
                   std::span<const Exhibit> exhibits) {
    const int count = static_cast<int>(exhibits.size());
    const int width = room.width / count;
    if (std::ranges::any_of(exhibits, [&](const Exhibit& exhibit) {
            return text::width(exhibit.caption) >= width;
        }))
        return false;
    Rect place{room.centre({count * width - 1, 0}).x, room.y + 1, width - 1, room.height - 1};
    for (const Exhibit& exhibit : exhibits) {
        const auto layout = fit_board(exhibit.board.size, place, theme.drawing);
        if (!layout) return false;
        canvas.write_in({place.x, layout->corner.y - 1, place.width, 1}, exhibit.caption,
                        exhibit.style, Align::centre);
        draw_board(canvas, theme, *layout, exhibit.board);
        place.x += width;
    }
    return true;
}

void draw_mistake(Canvas& canvas, const Theme& theme, Rect room, const ReviewPage& page) {
    const engine::GradedMove& move = page.mistakes[page.shown];
    const std::string brief = tr("Move {}: {}", move.number, tr(engine::grade_name(move.grade)));
    const std::string full =
        tr("{}, losing {}% ({} of {})", brief, text::decimal(100 * move.loss, 1), page.shown + 1,
           page.mistakes.size());
    draw_pager(canvas, theme, room.take_top(1), text::width(full) + 6 <= room.width ? full : brief);

    const core::Board before = page.game.position_after(move.number - 1).board;
    const std::array<Exhibit, 3> exhibits{{{tr("Before"), theme.muted, before},
                                           {tr("Played: {}", app::move_label(move.played)),
                                            theme.bad, core::slide(before, move.played).board},
                                           {tr("Better: {}", app::move_label(move.best)),
                                            theme.good, core::slide(before, move.best).board}}};
    if (draw_exhibits(canvas, theme, room, exhibits) ||
        draw_exhibits(canvas, theme, room, std::span(exhibits).subspan(1)))
        return;
    for (const Exhibit& outcome : std::span(exhibits).subspan(1))
        canvas.write_in(room.take_top(1), outcome.caption, outcome.style, Align::centre);
    if (const auto layout = fit_board(before.size, room, theme.drawing))
        draw_board(canvas, theme, *layout, before);
}

} // namespace

void draw_review(Canvas& canvas, const Theme& theme, Rect body, const ReviewPage& page) {
    Rect room = body.centre({std::min(body.width, 150), std::min(body.height, 42)});
    const bool roomy = room.height >= 18;
    if (room.height >= 22) room.take_top(1);
    canvas.write_in(room.take_top(1),
                    tr("Estimated accuracy {}%", std::lround(page.review.accuracy)), theme.strong,
                    Align::centre);
    if (const std::string counts = app::grade_counts(page.review);
        roomy && text::width(counts) <= room.width)
        canvas.write_in(room.take_top(1), counts, theme.muted, Align::centre);
    if (room.height >= 9)
        draw_chart(canvas, theme, reading_column(room.take_top(roomy ? room.height / 3 : 2), 140),
                   page);
    if (page.mistakes.empty())
        draw_paragraph(canvas, room, tr("No mistakes found. Well played!"), theme.good,
                       Align::centre);
    else
        draw_mistake(canvas, theme, room, page);
}

} // namespace ui
