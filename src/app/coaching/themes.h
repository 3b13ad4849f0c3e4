#pragma once

#include <cstdint>
#include <span>

namespace app {

// What a mistake is about, those that people make most first.
enum class Theme : std::uint8_t {
    line_up,
    together,
    merge,
    home_row,
    order,
    trapped,
    room,
    corner,
    forced
};

// The texts are translated where they are shown.
struct ThemeInfo {
    Theme theme;
    const char* name; // in JSON, so it never changes
    const char* label;
    const char* tip; // a puzzle's hint
};

std::span<const ThemeInfo> themes();

inline const ThemeInfo& info_of(Theme theme) {
    return themes()[static_cast<std::size_t>(theme)];
}

} // namespace app
