#include "ui/draw/style.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ui {
namespace {

double luminance(Colour colour) {
    const auto linear = [rgb = rgb_of(colour)](int shift) {
        const double channel = (rgb >> shift & 0xff) / 255.0;
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

} // namespace

std::uint32_t rgb_of(Colour colour) {
    constexpr std::array<std::uint32_t, 16> first_sixteen{
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    constexpr std::array<std::uint32_t, 6> cube_levels{0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    constexpr std::uint32_t first_grey = 232;
    if (colour.kind == Colour::Kind::rgb) return colour.value;
    if (colour.value < first_sixteen.size()) return first_sixteen[colour.value];
    if (colour.value >= first_grey) return (8 + 10 * (colour.value - first_grey)) * 0x010101;
    const std::uint32_t cube = colour.value - 16;
    return cube_levels[cube / 36] << 16 | cube_levels[cube / 6 % 6] << 8 | cube_levels[cube % 6];
}

Colour greyed(Colour colour) {
    // The 256 colours end with 24 greys, of which these are the middle ten.
    const Colour grey{Colour::Kind::indexed,
                      238 + static_cast<std::uint32_t>(std::lround(9 * luminance(colour)))};
    return colour.kind == Colour::Kind::rgb ? Colour{Colour::Kind::rgb, rgb_of(grey)} : grey;
}

double contrast(Colour first, Colour second) {
    const auto [darker, lighter] = std::minmax({luminance(first), luminance(second)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace ui
