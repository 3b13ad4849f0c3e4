#include "ui/draw/digits.h"

#include "ui/draw/faces.h"

#include <algorithm>

namespace ui {
namespace {

constexpr int letter_gap = 1;

// The columns of a sheet that hold one character.
struct Glyph {
    const GlyphSheet* sheet;
    std::size_t first;
    int width;
};

std::optional<Glyph> glyph_of(const Face& face, char character) {
    for (const GlyphSheet* sheet : {&face.numbers, &face.letters}) {
        const std::string_view row = sheet->rows[0];
        std::size_t first = 0;
        for (const char drawn : sheet->characters) {
            const std::size_t end = std::min(row.find(' ', first), row.size());
            if (drawn == character) return Glyph{sheet, first, static_cast<int>(end - first)};
            first = end + 1;
        }
    }
    return std::nullopt;
}

// A character without a glyph is a space.
int advance_of(const Face& face, char character) {
    const std::optional<Glyph> glyph = glyph_of(face, character);
    return (glyph ? glyph->width : face.height / 2 - 1) + letter_gap;
}

void draw_glyph(Canvas& canvas, Point corner, const Glyph& glyph, int height, Colour ink) {
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < glyph.width; ++x)
            if (glyph.sheet->rows[y][glyph.first + x] == '#')
                canvas.fill_pixels({{corner.x + x, corner.y + y, 1, 1}}, ink);
}

} // namespace

Extent Lettering::measure(std::string_view text) const {
    int width = -letter_gap;
    for (const char character : text)
        width += advance_of(*face, character);
    return {width, height};
}

std::optional<Lettering> lettering_for(std::string_view text, Extent room) {
    // The 1 is the only narrow digit.
    std::string widest(text);
    std::ranges::replace(widest, '1', '0');
    for (const Face& face : faces) {
        const Lettering lettering{&face, face.height};
        const auto is_drawn = [&](char character) {
            return character == ' ' || glyph_of(face, character);
        };
        if (face.height <= room.height && std::ranges::all_of(text, is_drawn) &&
            lettering.measure(widest).width <= room.width)
            return lettering;
    }
    return std::nullopt;
}

void draw_lettering(Canvas& canvas, PixelRect rect, std::string_view text,
                    const Lettering& lettering, Colour ink) {
    const Rect place = rect.centre(lettering.measure(text));
    Point corner{place.x, place.y};
    for (const char character : text) {
        if (const std::optional<Glyph> glyph = glyph_of(*lettering.face, character))
            draw_glyph(canvas, corner, *glyph, lettering.height, ink);
        corner.x += advance_of(*lettering.face, character);
    }
}

} // namespace ui
