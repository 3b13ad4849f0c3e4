#pragma once

#include "ui/input/event.h"

#include <vector>

namespace term {

enum class Request : std::uint8_t {
    redraw,      // after Ctrl-L or a resize
    quit,        // Ctrl-C, where it arrives as a character
    avoid_blocks // block characters have turned out to take two columns
};

using Report = std::variant<ui::Key, ui::Mouse, ui::Paste, Request>;

// Nothing for a control character that means nothing to us.
std::optional<Report> report_of_character(char32_t character);

// For the KEY_ codes that every curses has.
ui::Key key_for_code(int code);

} // namespace term
