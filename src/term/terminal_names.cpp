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

bool has_exact_colours(const std::string& terminal, const std::string& colorterm) {
    // GNU screen passes COLORTERM on, but not the colours.
    if (terminal.starts_with("screen")) return false;
    return terminal.ends_with("-direct") ||
           ((colorterm == "truecolor" || colorterm == "24bit") &&
            (is_like_xterm(terminal) || terminal == "xterm" || terminal == "tmux"));
}

std::vector<std::string> entries_to_try(const std::string& terminal) {
    if (!is_like_xterm(terminal)) return {terminal};
    return {terminal, "xterm-256color"};
}

} // namespace term
