#pragma once

#include "term/report.h"
#include "ui/draw/canvas.h"

// What ncurses and PDCurses do differently. Each has its own files that implement this.
namespace term::backend {

// False if the terminal cannot show the game. `direct_colour` allows our own terminfo entry in
// place of TERM's.
bool open_screen(bool direct_colour);
void close_screen();

// The modes that curses knows nothing of. They are left before the shell gets the terminal.
void enter_modes();
void leave_modes();
void enable_mouse(bool enabled);

void send_clipboard_codes(std::string_view codes);

// The answer comes later, as a report.
void ask_about_block_width();

ui::ColourDepth colour_depth();
void define_pair(short pair, ui::Colour ink, ui::Colour paper);

// Puts a cell on curses' screen, and then sends that screen.
void put_cell(ui::Point point, const ui::Canvas::Cell& cell, short pair);
void send_screen(const ui::Canvas& canvas);

void adopt_window_size();

// What the terminal has sent so far, without waiting. A long paste takes several calls.
std::vector<Report> read_reports(ui::Time now);

// When to read again even if nothing more arrives, because a key is half received.
std::optional<ui::Time> read_again_at();

} // namespace term::backend
