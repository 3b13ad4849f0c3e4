#include "ui/board/board_page.h"

#include "text/numbers.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/board/panel_view.h"
#include "ui/draw/digits.h"

#include <algorithm>
#include <tuple>

namespace ui {
namespace {

constexpr int narrowest_readable_panel = 20;

struct Arrangement {
    BoardLayout board;
    Rect panel;
    bool beside;
};

std::optional<Arrangement> panel_beside(core::Size size, Rect body, TileDrawing drawing,
                                        int panel_width, int gap) {
    constexpr int lowest_panel = 9;
    constexpr int comfortable_panel = 22;
    const int margins = std::clamp(gap - 1, 2, 4);
    auto board = fit_board(
        size, {body.x, body.y, body.width - panel_width - gap - margins, body.height}, drawing);
    if (!board || body.height < lowest_panel) return std::nullopt;
    board->corner.x = body.centre({board->area().width + gap + panel_width, 0}).x;
    const Rect area = board->area();
    const int height = std::min(body.height, std::max(area.height, comfortable_panel));
    return Arrangement{
        *board,
        {area.right() + gap, std::min(area.y, body.centre({0, height}).y), panel_width, height},
        true};
}

std::optional<Arrangement> panel_above(core::Size size, Rect body, TileDrawing drawing, int lines) {
    const Rect top = body.take_top(std::min(lines, body.height - size.rows));
    const auto board = fit_board(size, body, drawing);
    return board ? std::optional(Arrangement{*board, top, false}) : std::nullopt;
}

// Margins round the numbers matter most, then tiles of a comfortable size, then even gaps
// and block digits, which are not worth a panel too narrow to read.
auto merit_of(const Arrangement& arrangement) {
    constexpr int comfortable_pitch = 10;
    const BoardLayout& board = arrangement.board;
    const int panel = arrangement.beside ? arrangement.panel.width : 0;
    return std::tuple(board.tile.width >= narrowest_good_tile,
                      std::min(board.tile.height + board.gap.height, comfortable_pitch),
                      board.gap.width >= board.gap.height && panel >= narrowest_readable_panel,
                      board.tile.width >= narrowest_block_tile &&
                          panel >= narrowest_readable_panel);
}

// The widest panel that leaves the board as good as any panel would.
std::optional<Arrangement> arrange(core::Size size, Rect body, TileDrawing drawing,
                                   const Panel& panel) {
    const int generous = std::clamp(body.width * 3 / 10, 30, 52);
    const int lines = top_panel_rows(panel, body.width);
    std::vector<Arrangement> candidates;
    for (const auto& candidate :
         {panel_beside(size, body, drawing, generous, generous >= 40 ? 6 : 3),
          panel_beside(size, body, drawing, std::min(generous, 34), 3),
          panel_beside(size, body, drawing, 26, 3), panel_beside(size, body, drawing, 22, 2),
          panel_beside(size, body, drawing, 20, 2), panel_beside(size, body, drawing, 20, 1),
          panel_beside(size, body, drawing, 17, 2), panel_beside(size, body, drawing, 14, 1),
          panel_above(size, body, drawing, lines),
          panel_above(size, body, drawing, panel.has_words() ? lines : std::min(lines, 1))})
        if (candidate && (!candidate->beside || !panel.has_words() ||
                          candidate->panel.width >= narrowest_readable_panel))
            candidates.push_back(*candidate);
    if (candidates.empty()) return std::nullopt;
    return *std::ranges::max_element(candidates, {}, merit_of);
}

// The news comes first, and a row at the top and at the bottom stays free if there is room.
void draw_announcement(Canvas& canvas, const Theme& theme, Rect band,
                       const Announcement& announcement) {
    canvas.fill(band, announcement.style);
    Style plain = announcement.style;
    plain.bold = false;
    const Rect inside = band.inset(1, band.height >= 4 ? 1 : 0);
    const bool is_number = text::parse_number(announcement.large).has_value();
    const auto lettering =
        theme.drawing == TileDrawing::half_blocks && !announcement.large.empty()
            ? lettering_for(announcement.large, {inside.width, 2 * (inside.height - 1) - 1})
            : std::nullopt;
    const int large_rows = lettering ? lettering->height / 2 + 1 : 0;
    const int word_rows = !lettering || is_number ? 1 : 0;
    std::vector<std::string> detail = text::wrap(announcement.detail, inside.width);
    if (word_rows + large_rows + std::ssize(detail) > inside.height || (lettering && is_number))
        detail.clear();
    Rect rows =
        inside.centre({inside.width, word_rows + large_rows + static_cast<int>(detail.size())});
    if (word_rows > 0)
        canvas.write_in(rows.take_top(1), announcement.words, announcement.style, Align::centre);
    if (const Rect place = rows.take_top(large_rows); lettering)
        draw_lettering(canvas, {{place.x, 2 * place.y + word_rows, place.width, lettering->height}},
                       announcement.large, *lettering, announcement.style.ink);
    draw_lines(canvas, rows, detail, plain, Align::centre);
}

// The band takes the top of the board's place and the tiles flatten, so that none is hidden.
bool make_room_for_announcement(BoardLayout& layout, Rect& band, TileDrawing drawing) {
    constexpr int lowest_band = 7;
    const Rect area = layout.area();
    for (int rows = std::clamp(area.height / 4, lowest_band, 12); rows >= 1; --rows) {
        const auto flat = fit_board(
            layout.size, {area.x, area.y + rows, area.width, area.height - rows}, drawing);
        if (!flat) continue;
        BoardLayout widened = *flat;
        widened.tile.width += (area.width - flat->area().width) / layout.size.columns;
        if (widened.border.width > 0)
            widened.border.width += (area.width - widened.area().width) / 2;
        widened.corner = {area.centre({widened.area().width, 0}).x,
                          area.bottom() - widened.area().height};
        band = {widened.corner.x, area.y, widened.area().width, widened.corner.y - area.y};
        if (widened.drop == 0 && band.height > lowest_band) --band.height;
        layout = widened;
        return true;
    }
    return false;
}

} // namespace

void add_hint(BoardPage& page, const Theme& theme, const coach::Hint& hint) {
    page.panel.remarks.push_back({app::headline(hint), theme.strong});
    page.panel.remarks.push_back({app::reason_text(hint), theme.page});
    page.panel.moves = app::move_rows(hint);
    page.marked = coach::tiles_to_mark(hint);
    page.advised = hint.advice.best;
}

void draw_board_page(Canvas& canvas, const Window& window, Rect body, const BoardPage& page) {
    const Theme& theme = window.theme();
    std::optional<Arrangement> places = arrange(page.board.size, body, theme.drawing, page.panel);
    if (!places) return;
    Panel panel = page.panel;
    // The last move plays out before anything is said about it.
    const bool settled = !page.motion || page.motion->settling(window.now) >= 1;
    if (page.announcement && settled) {
        if (Rect band; make_room_for_announcement(places->board, band, theme.drawing))
            draw_announcement(canvas, theme, band, *page.announcement);
        else
            panel.banner = {page.announcement->words, page.announcement->style};
    }
    draw_moving_board(canvas, theme, places->board, page.board, page.motion, window.now);
    if (settled) draw_marks(canvas, theme, places->board, page.board, page.marked);
    if (settled && page.advised)
        draw_arrows(canvas, theme, places->board, page.board, *page.advised);
    if (page.cursor) draw_cursor(canvas, theme, places->board, page.board, *page.cursor);
    if (places->beside)
        draw_side_panel(canvas, theme, places->panel, panel,
                        page.motion ? page.motion->pop_up(window.now) : "");
    else
        draw_top_panel(canvas, theme, places->panel, panel);
}

Extent board_page_minimum(core::Size size, int extra_rows) {
    const Extent board = smallest_board(size);
    const int height = board.height + 2 + extra_rows;
    // From this height on, the status line takes a row of its own.
    const int status_line = height >= Window::lowest_window_with_status_line ? 1 : 0;
    return {std::max(smallest_window.width, board.width),
            std::max(smallest_window.height, height + status_line)};
}

} // namespace ui
