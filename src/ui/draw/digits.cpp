#include "ui/draw/digits.h"

#include <array>

namespace ui {
namespace {

constexpr std::string_view characters = "0123456789KMGTPE AINORUVWY";

// clang-format off
// Each character on a grid of three by five, whose gaps stretch to the size.
constexpr std::array<std::string_view, 5> shapes{
    "### .#. ### ### #.# ### ### ### ### ### #.# #.# ### ### ### ### ... ### ### ### ### ##. #.# #.# #.# #.#",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# ### #.. .#. #.# #.. ... #.# .#. #.# #.# #.# #.# #.# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ### ##. ### #.# .#. ### ##. ... ### .#. #.# #.# ##. #.# #.# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.# .#. #.. #.. ... #.# .#. #.# #.# #.# #.# #.# ### .#.",
    "### ### ### ### ..# ### ### ..# ### ### #.# #.# ### .#. #.. ### ... #.# ### #.# ### #.# ### .#. #.# .#.",
};
// clang-format on

constexpr std::array<Lettering, 9> sizes{{{15, 25, 4},
                                          {12, 20, 3},
                                          {9, 15, 3},
                                          {8, 12, 2},
                                          {6, 10, 2},
                                          {5, 9, 1},
                                          {5, 7, 1},
                                          {4, 7, 1},
                                          {3, 5, 1}}};

void draw_character(Canvas& canvas, Point corner, char character, const Lettering& size,
                    Colour ink) {
    const int stroke = size.stroke;
    const bool has_stem = std::string_view("1TIY").find(character) != std::string_view::npos;
    const int side = has_stem ? (size.width - stroke) / 2 : stroke;
    const int waist = (size.height - stroke) / 2;
    const std::array across{0, side, has_stem ? side + stroke : size.width - side,
                            has_stem ? 2 * side + stroke : size.width};
    const std::array down{0, stroke, waist, waist + stroke, size.height - stroke, size.height};
    // With room for three strokes, M is an arch and W a U, each with a post in the middle.
    if (size.width >= 5 * stroke && (character == 'M' || character == 'W')) {
        const int top = character == 'M' ? 0 : waist;
        canvas.fill_pixels(
            {{corner.x + (size.width - stroke) / 2, corner.y + top, stroke, size.height - waist}},
            ink);
        character = character == 'M' ? 'N' : 'U';
    }
    const std::size_t first = 4 * characters.find(character);
    for (std::size_t y = 0; y < shapes.size(); ++y)
        for (std::size_t x = 0; x < 3; ++x)
            if (shapes[y][first + x] == '#')
                canvas.fill_pixels({{corner.x + across[x], corner.y + down[y],
                                     across[x + 1] - across[x], down[y + 1] - down[y]}},
                                   ink);
}

int gap_of(const Lettering& size) {
    return (size.stroke + 1) / 2 + (size.stroke == 2 && size.width > 6 ? 1 : 0);
}

} // namespace

Extent Lettering::measure(std::string_view text) const {
    return {static_cast<int>(text.size()) * (width + gap_of(*this)) - gap_of(*this), height};
}

std::optional<Lettering> lettering_for(std::string_view text, Extent room) {
    if (text.find_first_not_of(characters) != std::string_view::npos) return std::nullopt;
    for (const Lettering& size : sizes)
        if (size.measure(text).width <= room.width && size.height <= room.height) return size;
    return std::nullopt;
}

void draw_lettering(Canvas& canvas, PixelRect rect, std::string_view text,
                    const Lettering& lettering, Colour ink) {
    const Rect place = rect.centre(lettering.measure(text));
    Point corner{place.x, place.y};
    for (const char character : text) {
        draw_character(canvas, corner, character, lettering, ink);
        corner.x += lettering.width + gap_of(lettering);
    }
}

} // namespace ui
