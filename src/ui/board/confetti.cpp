#include "ui/board/confetti.h"

#include "core/generator.h"

#include <cmath>

namespace ui {

void draw_confetti(Canvas& canvas, const Theme& theme, Rect area, Time since_start) {
    constexpr std::array<core::Exponent, 7> colours{4, 6, 11, 12, 14, 15, 16};
    const double progress =
        static_cast<double>(since_start.count()) / static_cast<double>(confetti_time.count());
    core::Generator generator;
    const auto chance = [&] { return static_cast<double>(core::draw(generator) % 1000) / 1000; };
    for (int piece = 0; piece < area.width * area.height / 12; ++piece) {
        const double fall = 2.2 + chance();
        const double height = progress * fall - 1.2 * chance();
        const double across = chance() * area.width + 2 * std::sin(12 * progress + piece);
        const Point point{area.x + static_cast<int>(across),
                          area.y + static_cast<int>(std::floor(height * area.height))};
        if (!area.contains(point) || canvas.at(point).glyph != U' ') continue;
        const Colour colour =
            theme.tile(colours[static_cast<std::size_t>(piece) % colours.size()]).paper;
        canvas.put(point, piece % 3 == 0 ? U'●' : U'•', {colour, canvas.at(point).style.paper});
    }
}

} // namespace ui
