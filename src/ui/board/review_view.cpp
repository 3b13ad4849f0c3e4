#include "ui/board/review_view.h"

#include "app/words/labels.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/board/panel_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ui {
namespace {

using engine::GradedMove;
using text::tr;

// The part of a column between two shares of its height, and at least half a row of it.
void draw_span(Canvas& canvas, Rect column, double low, double high, const Style& style) {
    const auto half_row_of = [&](double share) {
        return static_cast<int>(std::lround((1 - share) * (2 * column.height - 1)));
    };
    const int top = half_row_of(high);
    const int bottom = half_row_of(low);
    for (int row = top / 2; row <= bottom / 2; ++row) {
        char32_t glyph = U'█';
        if (2 * row < top) glyph = U'▄';
        if (2 * row + 1 > bottom) glyph = U'▀';
        canvas.put({column.x, column.y + row}, glyph, style);
    }
}

// Each column is a stretch of the game, coloured by its worst move. It spans the chances that the
// stretch went through or, without chances, is as high as that move's loss.
void draw_chart(Canvas& canvas, const Theme& theme, Rect room, const ReviewPage& page) {
    const std::span<const GradedMove> moves = page.review.moves;
    const bool has_chances = moves[0].kind != engine::Chances::unknown;
    const int marker_row = room.take_bottom(1).y;
    if (constexpr int axis = 5; room.height >= 3 && has_chances) {
        canvas.write_in({room.x, room.y, axis - 1, 1}, "100%", theme.muted, Align::right);
        canvas.write_in({room.x, room.bottom() - 1, axis - 1, 1}, "0%", theme.muted, Align::right);
        room = {room.x + axis, room.y, room.width - axis, room.height};
    }
    canvas.fill({room.x, room.bottom() - 1, room.width, 1}, theme.rule, U'·');
    const auto columns = static_cast<std::size_t>(room.width);
    const auto chance_after = [](const GradedMove& move) {
        return move.chance(move.played).value_or(0);
    };
    double level = chance_after(moves[0]);
    std::size_t last_first = SIZE_MAX;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * moves.size() / columns;
        const auto stretch = moves.subspan(
            first, std::max<std::size_t>((column + 1) * moves.size() / columns - first, 1));
        const double loss = std::ranges::max_element(stretch, {}, &GradedMove::loss)->loss;
        engine::Grade worst = engine::Grade::best;
        double low = level;
        double high = level;
        for (const GradedMove& move : stretch) {
            if (engine::is_error(move.grade)) worst = std::max(worst, move.grade);
            level = chance_after(move);
            low = std::min(low, level);
            high = std::max(high, level + move.loss);
        }
        // A move that takes several columns falls only in the first.
        if (std::exchange(last_first, first) == first) high = low;
        Style style = has_chances || engine::is_error(worst) ? style_of(theme, worst) : theme.rule;
        style.bold = false;
        draw_span(canvas, {room.x + static_cast<int>(column), room.y, 1, room.height}, low,
                  has_chances ? std::min(high, 1.0) : std::sqrt(loss), style);
    }
    const auto marked = static_cast<int>((2 * page.shown + 1) * columns / (2 * moves.size()));
    canvas.put({room.x + marked, marker_row}, U'▲', theme.accent);
    canvas.add_bar({room.x, room.y, room.width, room.height + 1});
}

struct Exhibit {
    std::string caption;
    Style style;
    core::Board board;
};

bool draw_exhibits(Canvas& canvas, const Theme& theme, Rect room,
                   std::span<const Exhibit> exhibits) {
    const int count = static_cast<int>(exhibits.size());
    const int width = room.width / std::max(count, room.width >= 72 ? 3 : 1);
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

void draw_move(Canvas& canvas, const Theme& theme, Rect room, const ReviewPage& page) {
    const GradedMove& move = page.review.moves[page.shown];
    const core::Board before = page.game.position_after(page.shown).board;
    draw_pager(canvas, theme, room.take_top(1),
               tr("Move {} of {}", move.number, page.review.moves.size()));
    // The same rows for every move, so that the boards stand still while one steps.
    Rect words =
        room.take_top(std::clamp(room.height - before.size.rows - 1, 1, room.width < 70 ? 3 : 2));
    Panel said;
    add_grade(said, theme, {before, page.game.rules()}, move);
    draw_remarks(canvas, words, said.remarks, Align::centre);

    std::vector<Exhibit> exhibits{{tr("Before"), theme.muted, before},
                                  {tr("Played: {}", app::move_label(move.played)),
                                   style_of(theme, move.grade),
                                   core::slide(before, move.played).board}};
    if (move.grade != engine::Grade::best && move.best != move.played)
        exhibits.push_back({tr("Better: {}", app::move_label(move.best)), theme.good,
                            core::slide(before, move.best).board});
    if (draw_exhibits(canvas, theme, room, exhibits)) return;
    if (const auto layout = fit_board(before.size, room, theme.drawing))
        draw_board(canvas, theme, *layout, before);
}

} // namespace

void draw_review(Canvas& canvas, const Theme& theme, Rect body, const ReviewPage& page) {
    Rect room = body.inset(body.width >= 100 ? 4 : 0, body.height >= 30 ? 1 : 0);
    const std::string accuracy = app::accuracy_text(page.review);
    const std::string counts = app::grade_counts(page.review);
    Rect heading = room.take_top(1);
    const bool with_counts = text::width(accuracy) + 4 + text::width(counts) <= room.width;
    heading =
        heading.centre({text::width(accuracy) + (with_counts ? 4 + text::width(counts) : 0), 1});
    canvas.write_in(heading, accuracy, theme.strong);
    if (with_counts) canvas.write_in(heading, counts, theme.muted, Align::right);

    const int needed = page.game.rules().size.rows + 3;
    Rect verdict = room.take_top(std::clamp<int>(
        room.height - needed, 0, static_cast<int>(text::wrap(page.verdict, room.width).size())));
    draw_remarks(canvas, verdict, {{page.verdict, theme.page}}, Align::centre);
    if (room.height >= 28) room.take_top(1);
    if (const int rows = std::min(room.height * 3 / 10, room.height - needed - 1); rows >= 2)
        draw_chart(canvas, theme, reading_column(room.take_top(rows), room.width), page);
    draw_move(canvas, theme, room, page);
}

} // namespace ui
