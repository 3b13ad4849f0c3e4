#pragma once

#include "ui/draw/canvas.h"

// One block typeface at any size, for tiles, scores and the words of a win or a loss.
namespace ui {

// In pixels: columns across, and half rows down.
struct Lettering {
    int width, height, stroke;

    [[nodiscard]] Extent measure(std::string_view text) const;
};

// The largest that fits the room. Nothing if none does, or the typeface lacks a character.
std::optional<Lettering> lettering_for(std::string_view text, Extent room);

// Centred in the rectangle.
void draw_lettering(Canvas& canvas, PixelRect rect, std::string_view text,
                    const Lettering& lettering, Colour ink);

} // namespace ui
