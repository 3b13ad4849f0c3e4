#include "ui/draw/digits.h"

#include <array>
#include <span>

namespace ui {
namespace {

constexpr std::array<std::string_view, 5> small_digits{
    "### .#. ### ### #.# ### ### ### ### ###", //
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#", //
    "#.# .#. ### ### ### ### ### ..# ### ###", //
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#", //
    "### ### ### ### ..# ### ### ..# ### ###", //
};

constexpr std::array<std::string_view, 7> medium_digits{
    ".##. ..#. .##. ###. #..# #### .##. #### .##. .##.", //
    "#..# .##. #..# ...# #..# #... #... ...# #..# #..#", //
    "#..# ..#. ...# ...# #..# ###. #... ...# #..# #..#", //
    "#..# ..#. ..#. .##. #### ...# ###. ..#. .##. .###", //
    "#..# ..#. .#.. ...# ...# ...# #..# ..#. #..# ...#", //
    "#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...#", //
    ".##. .### #### ###. ...# .##. .##. .#.. .##. .##.", //
};

constexpr std::array<std::string_view, 10> large_digits{
    ".####. ..##.. .####. .####. ...##. ###### .####. ###### .####. .####.", //
    "###### .###.. ###### ###### ..###. ###### ###### ###### ###### ######", //
    "##..## ####.. ##..## ##..## .####. ##.... ##.... ....## ##..## ##..##", //
    "##..## ..##.. ....## ....## ##.##. #####. ##.... ....## ##..## ##..##", //
    "##..## ..##.. ...### ..###. ##.##. ###### #####. ...##. .####. ######", //
    "##..## ..##.. ..###. ..#### ##.##. ....## ###### ...##. ###### .#####", //
    "##..## ..##.. .###.. ....## ###### ....## ##..## ..##.. ##..## ....##", //
    "##..## ..##.. ###... ##..## ###### ##..## ##..## ..##.. ##..## ....##", //
    "###### ###### ###### ###### ...##. ###### ###### .##... ###### ######", //
    ".####. ###### ###### .####. ...##. .####. .####. .##... .####. .####.", //
};

struct Font {
    std::span<const std::string_view> rows;
    int scale;

    // A digit and the space after it, before scaling.
    [[nodiscard]] int pitch() const { return static_cast<int>(rows[0].size() + 1) / 10; }

    [[nodiscard]] Extent measure(std::string_view digits) const {
        return {scale * (pitch() * static_cast<int>(digits.size()) - 1),
                scale * static_cast<int>(rows.size())};
    }
};

void draw_in_font(Canvas& canvas, Point corner, std::string_view digits, const Font& font,
                  Colour ink) {
    for (const char digit : digits) {
        for (int y = 0; y < std::ssize(font.rows); ++y)
            for (int x = 0; x + 1 < font.pitch(); ++x)
                if (font.rows[y][(digit - '0') * font.pitch() + x] == '#')
                    canvas.fill_pixels({{corner.x + x * font.scale, corner.y + y * font.scale,
                                         font.scale, font.scale}},
                                       ink);
        corner.x += font.pitch() * font.scale;
    }
}

} // namespace

bool draw_block_digits(Canvas& canvas, PixelRect rect, std::string_view digits, Colour ink) {
    for (const Font& font : {Font{large_digits, 2}, Font{medium_digits, 2}, Font{large_digits, 1},
                             Font{medium_digits, 1}, Font{small_digits, 1}}) {
        const Extent needed = font.measure(digits);
        // Digits look best at no more than about half the height.
        const bool is_smallest = font.rows.size() == small_digits.size();
        if (needed.width + 2 * font.scale > rect.width ||
            (is_smallest ? needed.height : needed.height * 9 / 5) > rect.height)
            continue;
        const Rect place = rect.centre(needed);
        draw_in_font(canvas, {place.x, place.y}, digits, font, ink);
        return true;
    }
    return false;
}

} // namespace ui
