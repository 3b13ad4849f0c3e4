#include "ui/board/board_page.h"

#include "ui/board/board_view.h"
#include "ui/board/panel_view.h"

#include <algorithm>

namespace ui {
namespace {

struct Arrangement {
    BoardLayout board;
    Rect panel;
    bool beside;
};

std::optional<Arrangement> panel_beside(core::Size size, Rect body, TileDrawing drawing,
                                        int panel_width, int gap) {
    constexpr int lowest_panel = 9;
    constexpr int comfortable_panel = 21;
    const int margins = 2 * (gap - 1);
    auto board = fit_board(
        size, {body.x, body.y, body.width - panel_width - gap - margins, body.height}, drawing);
    if (!board || body.height < lowest_panel) return std::nullopt;
    // The board itself is centred once the window is wide enough to leave the panel room.
    Rect area = board->area();
    const int together = body.centre({area.width + gap + panel_width, 0}).x;
    const int alone = body.centre({area.width, 0}).x;
    board->corner.x = alone >= panel_width + 2 * gap ? alone : together;
    area = board->area();
    const int height = std::min(body.height, std::max(area.height, comfortable_panel));
    return Arrangement{
        *board,
        {area.right() + gap, std::min(area.y, body.centre({0, height}).y), panel_width, height},
        true};
}

std::optional<Arrangement> panel_above(core::Size size, Rect body, TileDrawing drawing) {
    constexpr int columns_of_facts = 72;
    const int lines =
        std::min((columns_of_facts + body.width - 1) / body.width, body.height - size.rows);
    const Rect panel = body.take_top(lines);
    const auto board = fit_board(size, body, drawing);
    return board ? std::optional(Arrangement{*board, panel, false}) : std::nullopt;
}

// The largest tiles win; of equals, the one listed first.
std::optional<Arrangement> arrange(core::Size size, Rect body, TileDrawing drawing) {
    std::optional<Arrangement> best;
    for (const auto& candidate :
         {panel_beside(size, body, drawing, 25, 6), panel_beside(size, body, drawing, 23, 3),
          panel_beside(size, body, drawing, 17, 2), panel_beside(size, body, drawing, 14, 1),
          panel_above(size, body, drawing)})
        if (candidate && (!best || candidate->board.tile.height > best->board.tile.height))
            best = candidate;
    return best;
}

} // namespace

void draw_board_page(Canvas& canvas, const Stage& stage, Rect body, const core::Board& board,
                     const std::optional<Motion>& motion, const Panel& panel) {
    const std::optional<Arrangement> page = arrange(board.size, body, stage.theme().drawing);
    if (!page) return;
    draw_moving_board(canvas, stage.theme(), page->board, board, motion, stage.now);
    if (page->beside)
        draw_side_panel(canvas, stage, page->panel, panel, motion);
    else
        draw_top_panel(canvas, stage.theme(), page->panel, panel);
}

Extent board_page_minimum(core::Size size, int extra_rows) {
    const Extent board = smallest_board(size);
    const int height = board.height + 2 + extra_rows;
    // From this height on, the status line takes a row of its own.
    const int status_line = height >= Stage::lowest_window_with_status_line ? 1 : 0;
    return {std::max(smallest_window.width, board.width),
            std::max(smallest_window.height, height + status_line)};
}

} // namespace ui
