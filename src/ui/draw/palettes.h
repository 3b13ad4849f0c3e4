#pragma once

#include "ui/draw/style.h"

#include <array>
#include <optional>
#include <span>

namespace ui {

// From 2 to 131072.
constexpr std::size_t tile_colour_count = 17;

// One colour, picked twice: exactly, and by eye among the 256.
struct Swatch {
    std::uint32_t rgb;
    std::uint8_t index;
};

struct Palette {
    std::optional<Swatch> page; // else the terminal's own, with its own text colour
    Swatch text, muted, accent, good, bad, card, board, empty;
    Swatch mark;                // for the cells that are pointed out
    Swatch dark_ink, light_ink; // a tile takes whichever reads better
    std::array<Swatch, tile_colour_count> tiles;
    const char* basic_tiles; // for eight colours: initials, repeated as needed; none gives outlines
};

// In the order of app::ThemeChoice.
std::span<const Palette> palettes();

} // namespace ui
