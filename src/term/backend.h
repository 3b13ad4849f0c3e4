#pragma once

#include "ui/draw/style.h"
#include "ui/input/event.h"

// What ncurses and PDCurses do differently. Each has its own files that implement this.
namespace term::backend {

// False if the terminal cannot show the game. `direct_colour` allows a better terminfo entry than
// TERM's.
bool open_screen(bool direct_colour);
void close_screen();

ui::ColourDepth colour_depth();
void define_pair(short pair, ui::Colour ink, ui::Colour paper);

// What to send for a character that the canvas gave this many columns.
std::u32string glyphs_for(char32_t character, int columns);

void adopt_window_size();

// A character, or one of curses' KEY_ codes, whose numbers overlap.
struct RawKey {
    char32_t code;
    bool is_key_code;
    std::optional<ui::Mouse> mouse{}; // instead, if a mouse report was decoded
};

void prepare_keys();

std::optional<RawKey> read_key();

// For key codes that only this library has.
ui::Key special_key(int code);

} // namespace term::backend
