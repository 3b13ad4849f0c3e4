#include "term/terminal.h"

#include "os/system.h"
#include "term/backend.h"
#include "term/batches.h"
#include "term/curses_api.h"
#include "text/translate.h"
#include "text/width.h"

#include <algorithm>
#include <array>
#include <utility>

namespace term {
namespace {

using text::tr;

attr_t attributes_of(const ui::Style& style) {
    return (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL) |
           (style.underline ? A_UNDERLINE : A_NORMAL);
}

void send_cell(ui::Point point, const ui::Canvas::Cell& cell, short pair) {
    wmove(stdscr, point.y, point.x);
    for (const char32_t glyph : backend::glyphs_for(cell.glyph, text::width(cell.glyph))) {
        const std::array<wchar_t, 2> wide{static_cast<wchar_t>(glyph), L'\0'};
        cchar_t packed{};
        setcchar(&packed, wide.data(), attributes_of(cell.style), pair, nullptr);
        wadd_wch(stdscr, &packed);
    }
}

} // namespace

Terminal::Terminal(bool direct_colour) {
    if (!backend::open_screen(direct_colour))
        throw text::Error(tr("the terminal type {} cannot show the game; use --plain for line mode",
                             text::quote(os::environment("TERM").value_or(""))));
    backend::prepare_keys();
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    typeahead(-1);
    mouseinterval(0);
    if (!os::environment("NO_COLOR") && has_colors() && start_color() == OK &&
        use_default_colors() == OK)
        depth_ = backend::colour_depth();
}

Terminal::~Terminal() {
    enable_mouse(false);
    curs_set(1);
    backend::close_screen();
}

ui::Extent Terminal::size() {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

std::optional<short> Terminal::pair_for(const ui::Style& style) {
    constexpr int most_pairs = 0x7fff;
    const Colours colours{style.ink, style.paper};
    if (colours == Colours{}) return 0;
    if (const auto known = pairs_.find(colours); known != pairs_.end()) return known->second;
    if (std::ssize(pairs_) + 1 >= std::min(COLOR_PAIRS, most_pairs)) return std::nullopt;
    const auto pair = static_cast<short>(pairs_.size() + 1);
    backend::define_pair(pair, style.ink, style.paper);
    return pairs_[colours] = pair;
}

Terminal::Changes Terminal::take_changes(const ui::Canvas& canvas) {
    const ui::Rect area = canvas.area();
    const ui::Canvas::Cell never_drawn{U'\n', {}};
    shown_.resize(static_cast<std::size_t>(area.width) * area.height, never_drawn);
    Changes changes;
    auto shown = shown_.begin();
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x, ++shown) {
            const ui::Canvas::Cell& cell = canvas.at({x, y});
            if (cell == *shown) continue;
            changes.cells.push_back({x, y});
            changes.touch_wide_text = changes.touch_wide_text || text::width(cell.glyph) == 2 ||
                                      text::width(shown->glyph) == 2;
            *shown = cell;
        }
    return changes;
}

bool Terminal::send_changes(const ui::Canvas& canvas) {
    bool pairs_sufficed = true;
    ui::Style last_style;
    std::optional<short> pair = 0;
    const auto send = [&](ui::Point point, const ui::Style& style) {
        const char32_t glyph = canvas.at(point).glyph;
        if (glyph == ui::Canvas::continuation) return;
        if (std::exchange(last_style, style) != style) pair = pair_for(style);
        pairs_sufficed = pairs_sufficed && pair;
        send_cell(point, {glyph, style}, pair.value_or(0));
    };
    const Changes changes = take_changes(canvas);
    // A new picture goes in one piece. So does anything over wide text, whose halves must not be
    // parted.
    constexpr std::size_t most_batched_cells = 1200;
    if (changes.cells.size() > most_batched_cells || changes.cells.size() == shown_.size() ||
        changes.touch_wide_text) {
        for (const ui::Point point : changes.cells)
            send(point, canvas.at(point).style);
        return pairs_sufficed;
    }
    for (const Batch& batch : batches_of(canvas, changes.cells)) {
        for (const ui::Point point : batch.cells)
            send(point, batch.style);
        if (pairs_sufficed) wrefresh(stdscr);
    }
    return pairs_sufficed;
}

void Terminal::show(const ui::Canvas& canvas) {
    // Pairs are handed out as they are met. When they run out, those of earlier frames are freed.
    if (!send_changes(canvas)) {
        pairs_.clear();
        shown_.clear();
        send_changes(canvas);
    }
    wrefresh(stdscr);
}

void Terminal::start_afresh() {
    // Coming back from the shell resets the cursor and the modes.
    if (isendwin()) wrefresh(stdscr);
    backend::adopt_window_size();
    curs_set(0);
    shown_.clear();
    wclear(stdscr);
}

void Terminal::enable_mouse(bool enabled) {
    if (enabled == mouse_enabled_) return;
    mouse_enabled_ = enabled;
    mmask_t buttons = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED;
#ifdef BUTTON5_PRESSED
    buttons |= BUTTON5_PRESSED;
#endif
    mousemask(enabled ? buttons : 0, nullptr);
}

void Terminal::ring_bell() {
    beep();
}

void Terminal::release() {
    enable_mouse(false);
    curs_set(1);
    endwin();
}

} // namespace term
