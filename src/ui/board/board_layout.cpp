#include "ui/board/board_layout.h"

#include <algorithm>

namespace ui {
namespace {

// Enough for 2048, and for any larger tile once shortened.
constexpr int narrowest_label = 4;
constexpr int comfortable_tile = 6;
constexpr int narrowest_block_tile = 17;

// Each tile and its gap take a whole number of rows, so that every number sits alike in its tile.
BoardLayout preferred_layout(core::Size size, int rows, TileDrawing drawing) {
    if (rows == 1 || (drawing == TileDrawing::outlines && rows < 3))
        return {size, {comfortable_tile, 2}, {1, 0}, {0, 0}};
    if (drawing == TileDrawing::outlines)
        return {size, {std::max(2 * rows, comfortable_tile + 2), 2 * rows}, {1, 0}, {0, 0}};
    if (drawing == TileDrawing::whole_cells) {
        const Extent gap{rows < 4 ? 1 : 2, 2};
        return {size, {std::max(2 * rows - 1, comfortable_tile), 2 * rows - 2}, gap, gap};
    }
    const int gap = rows < 10 ? 1 : 2;
    const int height = 2 * rows - gap;
    const int border = rows < 4 ? 1 : 2;
    // From eight rows up, a little more width makes room for four block digits.
    const int width = rows < 8 ? height : std::max(height + 1, narrowest_block_tile);
    return {size, {std::max(width, comfortable_tile), height}, {gap, gap}, {border, border}};
}

} // namespace

PixelRect BoardLayout::outline() const {
    const int height = size.rows * (tile.height + gap.height) - gap.height + 2 * border.height;
    // A spare half row goes above the board, as a margin.
    return {{corner.x, 2 * corner.y + height % 2,
             size.columns * (tile.width + gap.width) - gap.width + 2 * border.width, height}};
}

Rect BoardLayout::area() const {
    return {corner.x, corner.y, outline().width, (outline().height + 1) / 2};
}

PixelRect BoardLayout::place_of(core::Cell cell) const {
    return {{corner.x + border.width + cell % size.columns * (tile.width + gap.width),
             outline().y + border.height + cell / size.columns * (tile.height + gap.height),
             tile.width, tile.height}};
}

std::optional<BoardLayout> fit_board(core::Size size, Rect room, TileDrawing drawing,
                                     int most_rows) {
    for (int rows = std::min(most_rows, room.height / size.rows); rows >= 1; --rows) {
        BoardLayout layout = preferred_layout(size, rows, drawing);
        if (layout.area().height > room.height && drawing == TileDrawing::half_blocks && rows > 1)
            layout.border = layout.gap;
        const int frame = drawing == TileDrawing::outlines && layout.tile.height > 2 ? 2 : 0;
        const int narrowest = std::max(narrowest_label + frame, layout.tile.height);
        while (layout.area().width > room.width && layout.tile.width > narrowest)
            --layout.tile.width;
        const Rect needed = layout.area();
        if (needed.width > room.width || needed.height > room.height) continue;
        const Rect place = room.centre({needed.width, needed.height});
        layout.corner = {place.x, place.y};
        return layout;
    }
    return std::nullopt;
}

Extent smallest_board(core::Size size) {
    return {size.columns * (narrowest_label + 1) - 1, size.rows};
}

} // namespace ui
