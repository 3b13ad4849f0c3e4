#include "term/backend.h"

#include "os/system.h"
#include "term/curses_api.h"

#include <array>

namespace term::backend {
namespace {

short colour_number(ui::Colour colour) {
    // PDCurses numbers red and blue the other way round.
    constexpr std::array<short, 8> basic{COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                         COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    if (colour.is_default()) return -1;
    return colour.kind == ui::Colour::Kind::basic ? basic[colour.value]
                                                  : static_cast<short>(colour.value);
}

} // namespace

bool open_screen(bool /*direct_colour*/) {
    return os::input_is_terminal() && initscr() != nullptr;
}

void prepare_keys() {
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
}

void close_screen() {
    endwin();
}

ui::ColourDepth colour_depth() {
    // Wine's console loses text that is drawn in more than 16 colours.
    const bool under_wine = os::environment("WINEHOMEDIR").has_value();
    return COLORS >= 256 && !under_wine ? ui::ColourDepth::indexed : ui::ColourDepth::eight;
}

void define_pair(short pair, ui::Colour ink, ui::Colour paper) {
    init_pair(pair, colour_number(ink), colour_number(paper));
}

std::u32string glyphs_for(char32_t character, int columns) {
    if (character > 0xffff) return columns == 2 ? U"??" : U"?";
#ifndef PDCURSESMOD
    // PDCurses gives every character one cell, so a zero-width space takes up the second.
    if (columns == 2) return {character, 0x200b};
#endif
    return {character};
}

void adopt_window_size() {
    resize_term(0, 0);
}

std::optional<RawKey> read_key() {
    wint_t code = 0;
    const int kind = wget_wch(stdscr, &code);
    if (kind == ERR) return std::nullopt;
    return RawKey{code, kind == KEY_CODE_YES};
}

ui::Key special_key(int code) {
    switch (code) {
    case KEY_A2: return ui::Key::up;
    case KEY_C2: return ui::Key::down;
    case KEY_B1: return ui::Key::left;
    case KEY_B3: return ui::Key::right;
    case KEY_A1: return ui::Key::home;
    case KEY_C1: return ui::Key::end;
    case KEY_A3: return ui::Key::page_up;
    case KEY_C3: return ui::Key::page_down;
    case PADSTOP: return ui::Key::del;
    case PADENTER: return ui::Key::enter;
    case PADPLUS: return ui::character_key(U'+');
    case PADMINUS: return ui::character_key(U'-');
    default: return ui::Key::none;
    }
}

} // namespace term::backend
