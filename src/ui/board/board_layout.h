#pragma once

#include "ui/draw/theme.h"
#include "ui/input/geometry.h"

#include <optional>

namespace ui {

// Where a board's tiles go. Heights are in half rows.
struct BoardLayout {
    core::Size size;
    Extent tile;
    Extent gap;
    Extent border;
    Point corner{}; // in cells
    int drop = 0;   // half rows between the corner and the outline

    // In cells.
    [[nodiscard]] Rect area() const;
    [[nodiscard]] PixelRect outline() const;
    [[nodiscard]] PixelRect place_of(core::Cell cell) const;
};

// Four digits, and a column on each side.
constexpr int narrowest_good_tile = 6;

// Four block digits, and a column on each side.
constexpr int narrowest_block_tile = 17;

constexpr int no_tile_limit = 100;

// The largest tiles, of at most `most_rows` each, that fit; centred in the room. Numbers touch
// their tiles' edges only where nothing else fits.
std::optional<BoardLayout> fit_board(core::Size size, Rect room, TileDrawing drawing,
                                     int most_rows = no_tile_limit);

// What the board needs with one-line tiles.
Extent smallest_board(core::Size size);

} // namespace ui
