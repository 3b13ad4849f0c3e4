#pragma once

#include <compare>
#include <cstdint>

namespace ui {

enum class ColourDepth : std::uint8_t { none, eight, indexed, direct };

enum class BasicColour : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };

struct Colour {
    enum class Kind : std::uint8_t { terminal_default, basic, indexed, rgb };

    Kind kind = Kind::terminal_default;
    std::uint32_t value = 0;

    auto operator<=>(const Colour&) const = default;
    [[nodiscard]] bool is_default() const { return kind == Kind::terminal_default; }
};

struct Style {
    Colour ink{};
    Colour paper{};
    bool bold = false;
    bool reverse = false;
    bool underline = false;

    bool operator==(const Style&) const = default;
};

// What xterm shows for the colour by default, as 0xRRGGBB.
std::uint32_t rgb_of(Colour colour);

// A grey of the same kind, and nearer the middle, so that it recedes on any page.
Colour greyed(Colour colour);

// The WCAG contrast ratio, from 1 to 21.
double contrast(Colour first, Colour second);

} // namespace ui
