#include "term/terminal_names.h"

#include <algorithm>
#include <array>

namespace term {
namespace {

// These terminals act like xterm, and a host reached by ssh seldom has their terminfo entries.
bool is_like_xterm(const std::string& terminal) {
    constexpr std::array families{"xterm-ghostty", "xterm-kitty", "ghostty", "kitty", "wezterm",
                                  "foot",          "alacritty",   "contour", "rio"};
    return terminal.ends_with("-256color") || terminal.ends_with("-direct") ||
           std::ranges::any_of(families, [&](const std::string& family) {
               return terminal == family || terminal.starts_with(family + "-");
           });
}

} // namespace

std::vector<std::string> entries_to_try(const std::string& terminal, bool direct_colour) {
    if (!is_like_xterm(terminal)) return {terminal};
    // GNU screen passes COLORTERM on, but not the colours.
    if (!direct_colour || terminal.starts_with("screen") || terminal.ends_with("-direct"))
        return {terminal, "xterm-256color"};
    // These two write exact colours with semicolons. Several terminals misread the others' colons.
    return {"vte-direct", "konsole-direct", terminal, "xterm-256color"};
}

} // namespace term
