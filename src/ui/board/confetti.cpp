#include "ui/board/confetti.h"

#include "core/generator.h"
#include "game/setup.h"

#include <cmath>

namespace ui {
namespace {

// The strokes of block letters are blank cells too, but of another colour than those round them.
bool is_clear_around(const Canvas& canvas, Point point) {
    for (int y = point.y - 1; y <= point.y + 1; ++y)
        for (int x = point.x - 2; x <= point.x + 2; ++x)
            if (const Canvas::Cell& cell = canvas.at({x, y});
                cell.glyph != U' ' || cell.style.paper != canvas.at(point).style.paper)
                return false;
    return true;
}

} // namespace

void draw_confetti(Canvas& canvas, const Theme& theme, Rect area, Time since_start) {
    constexpr std::array<core::Exponent, 7> colours{4, 6, 11, 12, 14, 15, 16};
    const double progress =
        static_cast<double>(since_start.count()) / static_cast<double>(confetti_time.count());
    core::Generator generator;
    const auto chance = [&] { return static_cast<double>(core::draw(generator) % 1000) / 1000; };
    for (int piece = 0; piece < area.width * area.height / 8; ++piece) {
        const double fall = 2.2 + chance();
        const double height = progress * fall - 1.2 * chance();
        const double across = chance() * area.width + 2 * std::sin(12 * progress + piece);
        const Point point{area.x + static_cast<int>(across),
                          area.y + static_cast<int>(std::floor(height * area.height))};
        if (!area.inset(2, 1).contains(point) || !is_clear_around(canvas, point)) continue;
        // It keeps to the page and the band of the win, and off the other tiles and the score.
        const Colour paper = canvas.at(point).style.paper;
        if (paper != theme.page.paper && paper != theme.tile(game::Rules{}.goal).paper) continue;
        const Colour colour =
            theme.tile(colours[static_cast<std::size_t>(piece) % colours.size()]).paper;
        canvas.put(point, piece % 3 == 0 ? U'●' : U'•', {colour, paper});
    }
}

} // namespace ui
