#include "term/input.h"

#include "term/backend.h"
#include "term/curses_api.h"
#include "text/unicode.h"

namespace term {
namespace {

using ui::Key;

constexpr char32_t control_l = 0x0c;

Key key_for_character(char32_t character) {
    switch (character) {
    case U'\r':
    case U'\n': return Key::enter;
    case U'\t': return Key::tab;
    case 0x1b: return Key::escape;
    case 0x08:
    case 0x7f: return Key::backspace;
    default: return text::is_control(character) ? Key::none : ui::character_key(character);
    }
}

Key key_for_code(int code) {
    if (code >= KEY_F(1) && code <= KEY_F(ui::function_key_count))
        return ui::function_key(code - KEY_F0);
    switch (code) {
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_ENTER: return Key::enter;
    case KEY_BACKSPACE: return Key::backspace;
    case KEY_DC: return Key::del;
    case KEY_IC: return Key::insert;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_PPAGE: return Key::page_up;
    case KEY_NPAGE: return Key::page_down;
    default: return backend::special_key(code);
    }
}

void read_mouse(std::vector<Report>& reports) {
    using Kind = ui::Mouse::Kind;
    MEVENT event{};
    if (getmouse(&event) != OK) return;
    const auto report = [&](mmask_t buttons, Kind kind) {
        if ((event.bstate & buttons) != 0)
            reports.emplace_back(ui::Mouse{kind, {event.x, event.y}});
    };
    report(BUTTON1_PRESSED | BUTTON1_CLICKED, Kind::press);
    report(BUTTON1_RELEASED | BUTTON1_CLICKED, Kind::release);
    report(BUTTON4_PRESSED, Kind::wheel_up);
#ifdef BUTTON5_PRESSED
    report(BUTTON5_PRESSED, Kind::wheel_down);
#endif
}

} // namespace

std::vector<Report> read_reports() {
    constexpr int largest_helping = 4096;
    std::vector<Report> reports;
    for (int count = 0; count < largest_helping; ++count) {
        const std::optional<backend::RawKey> raw = backend::read_key();
        if (!raw) break;
        const auto code = static_cast<int>(raw->code);
        const Key key = raw->is_key_code ? key_for_code(code) : key_for_character(raw->code);
        if (key != Key::none)
            reports.emplace_back(key);
        else if (raw->mouse)
            reports.emplace_back(*raw->mouse);
        else if (raw->is_key_code && code == KEY_MOUSE)
            read_mouse(reports);
        else if (raw->is_key_code ? code == KEY_RESIZE : raw->code == control_l)
            reports.emplace_back(Redraw{});
    }
    return reports;
}

} // namespace term
