#include "term/backend.h"

#include "os/system.h"
#include "term/console_rules.h"
#include "term/curses_api.h"
#include "text/width.h"

#include <algorithm>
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

console::WideText wide_text() {
#ifdef __PDCURSESMOD__
    constexpr bool measures_widths = true;
#else
    constexpr bool measures_widths = false;
#endif
    static const console::WideText way =
        console::wide_text_for(measures_widths, colour_depth() == ui::ColourDepth::indexed);
    return way;
}

ui::Key key_of(int code) {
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
    default: return key_for_code(code);
    }
}

std::vector<Report> read_mouse() {
    MEVENT event{};
    if (getmouse(&event) != OK) return {};
    const auto has = [&](mmask_t button) { return (event.bstate & button) != 0; };
    return console::reports_of({has(BUTTON1_PRESSED), has(BUTTON1_RELEASED), has(BUTTON1_CLICKED),
                                has(BUTTON1_DOUBLE_CLICKED), has(BUTTON4_PRESSED),
                                has(BUTTON5_PRESSED)},
                               {event.x, event.y});
}

} // namespace

bool open_screen(bool /*direct_colour*/) {
    return os::input_is_terminal() && initscr() != nullptr;
}

// The process ends next, and takes the screen with it.
void close_screen() {}

void enter_modes() {
    nodelay(stdscr, TRUE);
    mouseinterval(0);
}

// A console has none of a terminal's modes, and cannot be asked about widths.
void leave_modes() {}
void ask_about_block_width() {}

void enable_mouse(bool enabled) {
    // The wheel is reported only with MOUSE_WHEEL_SCROLL.
    constexpr mmask_t buttons = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON1_CLICKED |
                                BUTTON1_DOUBLE_CLICKED | BUTTON4_PRESSED | BUTTON5_PRESSED |
                                MOUSE_WHEEL_SCROLL;
    mousemask(enabled ? buttons : 0, nullptr);
}

ui::ColourDepth colour_depth() {
    // Wine's console loses text that is drawn in more than 16 colours.
    const bool under_wine = os::environment("WINEHOMEDIR").has_value();
    return COLORS >= 256 && !under_wine ? ui::ColourDepth::indexed : ui::ColourDepth::eight;
}

void define_pair(short pair, ui::Colour ink, ui::Colour paper) {
    init_pair(pair, colour_number(ink), colour_number(paper));
}

void put_cell(ui::Point point, const ui::Canvas::Cell& cell, short pair) {
    ui::Style style = cell.style;
    style.bold = style.bold && console::may_be_bold(style);
    const auto columns = static_cast<std::size_t>(text::width(cell.glyph));
    std::wstring glyphs(1, static_cast<wchar_t>(cell.glyph));
    if (columns == 2 && wide_text() == console::WideText::overwritten)
        glyphs = L"  ";
    else if (cell.glyph > 0xffff)
        glyphs.assign(columns, L'?');
    else if (columns == 2 && wide_text() == console::WideText::padded)
        glyphs += L'\u200b';
    wmove(stdscr, point.y, point.x);
    for (const wchar_t glyph : glyphs) {
        const std::array<wchar_t, 2> wide{glyph, L'\0'};
        cchar_t packed{};
        setcchar(&packed, wide.data(), attributes_of(style), pair, nullptr);
        wadd_wch(stdscr, &packed);
    }
}

void send_screen(const ui::Canvas& canvas) {
    static std::vector<int> overwritten_rows;
    for (const int row : overwritten_rows)
        wredrawln(stdscr, row, 1);
    wrefresh(stdscr);
    if (wide_text() != console::WideText::overwritten) return;
    console::Overwriting overwriting = console::overwriting_of(canvas);
    os::write_to_console(overwriting.codes);
    overwritten_rows = std::move(overwriting.rows);
}

void send_clipboard_codes(std::string_view codes) {
    // Wide text is padded only on a console that knows no escape codes.
    if (wide_text() != console::WideText::padded) os::write_to_console(codes);
}

void adopt_window_size() {
    resize_term(0, 0);
}

std::vector<Report> read_reports(ui::Time /*now*/) {
    constexpr int largest_helping = 4096;
    std::vector<Report> reports;
    wint_t code = 0;
    for (int count = 0, kind = 0;
         count < largest_helping && (kind = wget_wch(stdscr, &code)) != ERR; ++count) {
        if (kind != KEY_CODE_YES) {
            if (const auto report = report_of_character(code)) reports.push_back(*report);
        } else if (code == KEY_MOUSE) {
            std::ranges::copy(read_mouse(), std::back_inserter(reports));
        } else if (code == KEY_RESIZE) {
            reports.emplace_back(Request::redraw);
        } else if (key_of(code) != ui::Key::none) {
            reports.emplace_back(key_of(code));
        }
    }
    return reports;
}

std::optional<ui::Time> read_again_at() {
    return std::nullopt;
}

} // namespace term::backend
