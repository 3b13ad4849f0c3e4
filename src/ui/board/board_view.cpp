#include "ui/board/board_view.h"

#include "game/notation.h"
#include "text/numbers.h"
#include "ui/draw/digits.h"
#include "ui/widgets/widgets.h"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

Rect in_cells(PixelRect place) {
    return {place.x, place.y / 2, place.width, place.height / 2};
}

Rect label_row(PixelRect place) {
    return {place.x, (place.y + (place.height - 1) / 2) / 2, place.width, 1};
}

bool is_framed(const Theme& theme, PixelRect place) {
    return theme.drawing == TileDrawing::outlines && place.height >= 6;
}

// Without colour, the frame shows how large a tile is.
Frame frame_of(core::Exponent tile) {
    if (tile <= 2) return Frame::light;
    return tile <= 4 || (tile >= 7 && tile <= 10) ? Frame::heavy : Frame::twin;
}

void draw_empty_board(Canvas& canvas, const Theme& theme, const BoardLayout& layout) {
    const bool coloured = !theme.board.paper.is_default();
    if (coloured) canvas.fill_pixels(layout.outline(), theme.board.paper);
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell) {
        if (coloured) canvas.fill_pixels(layout.place_of(cell), theme.empty.paper);
        // One-line tiles have no gap between rows, so a dot marks each cell.
        if (!coloured || layout.gap.height == 0)
            canvas.write_in(label_row(layout.place_of(cell)), "·", theme.empty, Align::centre);
    }
}

// The room for block digits, with a margin all round. A board has them on every tile or on none.
std::optional<Extent> block_room(const Theme& theme, const BoardLayout& layout) {
    const Extent tile = layout.tile;
    const Extent room{tile.width - 2 * std::max(1, tile.width / 10), tile.height * 3 / 5};
    return theme.drawing == TileDrawing::half_blocks && lettering_for("2048", room)
               ? std::optional(room)
               : std::nullopt;
}

void draw_numbered_tile(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                        PixelRect place, core::Exponent tile) {
    constexpr int shortest_label = 4;
    if (const std::optional<Extent> room = block_room(theme, layout)) {
        const bool whole = lettering_for(game::tile_text(tile), *room).has_value();
        draw_tile(canvas, theme, place, tile,
                  whole ? game::tile_text(tile) : text::tile_label(tile, shortest_label), room);
        return;
    }
    const int inside = layout.tile.width - (is_framed(theme, place) ? 4 : 2);
    draw_tile(canvas, theme, place, tile, text::tile_label(tile, std::max(inside, shortest_label)));
}

// Without half blocks a tile can only stand on whole rows.
int vertical_step(const Theme& theme, const BoardLayout& layout) {
    return theme.drawing == TileDrawing::half_blocks && layout.gap.height > 0 ? 1 : 2;
}

int part_of(int whole, double share, int step = 1) {
    return step * static_cast<int>(std::lround(whole * share / step));
}

void draw_sliding(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                  const Motion& motion, double progress) {
    const double eased = 1 - (1 - progress) * (1 - progress);
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell) {
        if (motion.before().cells[cell] == 0) continue;
        PixelRect place = layout.place_of(cell);
        const PixelRect destination = layout.place_of(motion.trace().destination[cell]);
        place.x += part_of(destination.x - place.x, eased);
        place.y += part_of(destination.y - place.y, eased, vertical_step(theme, layout));
        draw_numbered_tile(canvas, theme, layout, place, motion.before().cells[cell]);
    }
}

void draw_settling(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                   const core::Board& board, const Motion& motion, double progress) {
    const int step = vertical_step(theme, layout);
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell) {
        if (board.cells[cell] == 0) continue;
        const PixelRect place = layout.place_of(cell);
        if (cell == motion.spawned() && progress < 0.75) {
            const double missing = (0.75 - progress) / 2;
            const int down =
                place.height > 2 * step ? part_of(place.height - step, missing, step) : 0;
            draw_tile(canvas, theme, {place.inset(part_of(place.width, missing), down)},
                      board.cells[cell], "");
        } else {
            const bool pops = motion.trace().merged[cell] && progress < 0.6;
            const PixelRect swollen{place.inset(-1, step == 1 ? -1 : 0)};
            draw_numbered_tile(canvas, theme, layout,
                               pops && layout.border.width > 0 ? swollen : place,
                               board.cells[cell]);
        }
    }
}

bool has_room_for_rings(const BoardLayout& layout) {
    return layout.gap.height > 0;
}

void draw_ring(Canvas& canvas, const Theme& theme, PixelRect place) {
    for (const Rect edge : {Rect{place.x - 1, place.y - 1, place.width + 2, 1},
                            {place.x - 1, place.bottom(), place.width + 2, 1},
                            {place.x - 1, place.y, 1, place.height},
                            {place.right(), place.y, 1, place.height}})
        canvas.fill_pixels({edge}, theme.mark.paper);
}

void restyle(Canvas& canvas, Rect rect, const Style& style) {
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (int x = rect.x; x < rect.right(); ++x)
            canvas.put({x, y}, canvas.at({x, y}).glyph, style);
}

} // namespace

void draw_tile(Canvas& canvas, const Theme& theme, PixelRect place, core::Exponent tile,
               std::string_view label, std::optional<Extent> block_room) {
    const Style& style = theme.tile(tile);
    if (theme.drawing == TileDrawing::outlines) {
        Style plain = style;
        plain.underline = false;
        canvas.fill(in_cells(place), plain);
        if (is_framed(theme, place)) draw_frame(canvas, in_cells(place), plain, frame_of(tile));
    } else {
        canvas.fill_pixels(place, style.paper);
    }
    if (const auto lettering = block_room ? lettering_for(label, *block_room) : std::nullopt) {
        draw_lettering(canvas, place, label, *lettering, style.ink);
        return;
    }
    canvas.write_in(label_row(place), label, style, Align::centre);
}

void draw_logo(Canvas& canvas, const Theme& theme, Rect room) {
    constexpr std::array<core::Exponent, 4> colours{2, 3, 5, 11};
    int rows = std::min(room.height, (room.width - 3) / 8);
    if (rows % 2 == 0) --rows;
    const int width = std::max(2 * rows + (rows < 5 ? 1 : 0), 3);
    const int gap = rows < 7 || 4 * width + 6 > room.width ? 1 : 2;
    const Rect place = room.centre({4 * width + 3 * gap, rows});
    for (int index = 0; index < 4; ++index)
        draw_tile(canvas, theme, {{place.x + index * (width + gap), 2 * place.y, width, 2 * rows}},
                  colours[index], std::string_view("2048").substr(index, 1),
                  rows >= 4 && theme.drawing == TileDrawing::half_blocks
                      ? std::optional(Extent{width - 4, std::max(5, rows * 6 / 5)})
                      : std::nullopt);
}

void draw_board(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                const core::Board& board) {
    draw_empty_board(canvas, theme, layout);
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell)
        if (board.cells[cell] != 0)
            draw_numbered_tile(canvas, theme, layout, layout.place_of(cell), board.cells[cell]);
}

void draw_cursor(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                 const core::Board& board, core::Cell cursor) {
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell) {
        const PixelRect place = layout.place_of(cell);
        canvas.add_button({place.x, place.y / 2, place.width, (place.height + 1) / 2},
                          {.row = cell});
    }
    Style style = board.cells[cursor] == 0 ? theme.empty : theme.tile(board.cells[cursor]);
    style.bold = true;
    const Rect row = label_row(layout.place_of(cursor));
    canvas.put({row.x, row.y}, U'[', style);
    canvas.put({row.right() - 1, row.y}, U']', style);
    if (has_room_for_rings(layout)) draw_ring(canvas, theme, layout.place_of(cursor));
}

void draw_marks(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                const core::Board& board, const std::bitset<core::max_cells>& cells) {
    if (cells.none()) return;
    // Where a tile could be taken for a mark, the tiles that are not marked lose their colour.
    const bool fades =
        std::ranges::find(theme.tiles, theme.mark.paper, &Style::paper) != theme.tiles.end();
    for (core::Cell cell = 0; cell < core::cell_count(layout.size); ++cell) {
        const PixelRect place = layout.place_of(cell);
        if (has_room_for_rings(layout)) {
            if (cells[cell]) draw_ring(canvas, theme, place);
        } else if (cells[cell] || (fades && board.cells[cell] != 0)) {
            restyle(canvas, in_cells(place), cells[cell] ? theme.mark : theme.empty);
        }
    }
}

void draw_moving_board(Canvas& canvas, const Theme& theme, const BoardLayout& layout,
                       const core::Board& board, const std::optional<Motion>& motion, Time now) {
    if (!motion || motion->settling(now) >= 1) {
        draw_board(canvas, theme, layout, board);
        return;
    }
    draw_empty_board(canvas, theme, layout);
    if (motion->sliding(now) < 1)
        draw_sliding(canvas, theme, layout, *motion, motion->sliding(now));
    else
        draw_settling(canvas, theme, layout, board, *motion, motion->settling(now));
}

} // namespace ui
