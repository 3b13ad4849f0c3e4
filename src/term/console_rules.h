#pragma once

#include "term/report.h"
#include "ui/draw/canvas.h"

// What PDCurses 3.9 needs on a Windows console. Wine shows few of these faults, so the decisions
// stand here, where tests reach them on any system.
namespace term::console {

// Bold sets bit 3 of the ink's number, which above 15 gives an unrelated colour.
bool may_be_bold(const ui::Style& style);

// PDCurses gives a wide character one cell, which would shift the rest of its row.
enum class WideText : std::uint8_t {
    measured,   // PDCursesMod knows the widths
    padded,     // a zero-width space takes the second cell; Windows Terminal would show it
    overwritten // PDCurses draws blanks, and each run is then written at its own column
};

WideText wide_text_for(bool measures_widths, bool takes_escape_codes);

struct Overwriting {
    std::string codes;     // leaves the cursor and the colours as they were
    std::vector<int> rows; // which PDCurses must draw again next time
};

Overwriting overwriting_of(const ui::Canvas& canvas);

struct Buttons {
    bool pressed = false, released = false, clicked = false, double_clicked = false;
    bool wheel_up = false, wheel_down = false;
};

// A quick second click arrives as a double click, and is one more click to us.
std::vector<Report> reports_of(const Buttons& buttons, ui::Point at);

} // namespace term::console
