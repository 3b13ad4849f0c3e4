#include "term/console_rules.h"

#include "text/unicode.h"
#include "text/width.h"

namespace term::console {
namespace {

std::string codes_for(const ui::Style& style) {
    std::string codes = "\x1b[0";
    if (style.bold && may_be_bold(style)) codes += ";1";
    if (style.underline) codes += ";4";
    if (style.reverse) codes += ";7";
    if (!style.ink.is_default()) codes += ";38;5;" + std::to_string(style.ink.value);
    if (!style.paper.is_default()) codes += ";48;5;" + std::to_string(style.paper.value);
    return codes + "m";
}

} // namespace

bool may_be_bold(const ui::Style& style) {
    return style.ink.is_default() || style.ink.kind == ui::Colour::Kind::basic;
}

WideText wide_text_for(bool measures_widths, bool takes_escape_codes) {
    if (measures_widths) return WideText::measured;
    return takes_escape_codes ? WideText::overwritten : WideText::padded;
}

Overwriting overwriting_of(const ui::Canvas& canvas) {
    Overwriting result;
    for (int y = 0; y < canvas.area().height; ++y) {
        const ui::Canvas::Cell* previous = nullptr;
        for (int x = 0; x < canvas.area().width; ++x) {
            const ui::Canvas::Cell& cell = canvas.at({x, y});
            if (cell.glyph == ui::Canvas::continuation) continue;
            if (text::width(cell.glyph) < 2 && cell.marks[0] == 0) {
                previous = nullptr;
                continue;
            }
            if (previous == nullptr || previous->style != cell.style)
                result.codes += "\x1b[" + std::to_string(y + 1) + ";" + std::to_string(x + 1) +
                                "H" + codes_for(cell.style);
            for (const char32_t character : cell.characters())
                text::append(result.codes, character);
            if (result.rows.empty() || result.rows.back() != y) result.rows.push_back(y);
            previous = &cell;
        }
    }
    if (!result.rows.empty()) result.codes = "\0337" + result.codes + "\0338";
    return result;
}

std::vector<Report> reports_of(const Buttons& buttons, ui::Point at) {
    using Kind = ui::Mouse::Kind;
    const bool whole_click = buttons.clicked || buttons.double_clicked;
    std::vector<Report> reports;
    if (buttons.pressed || whole_click) reports.emplace_back(ui::Mouse{Kind::press, at});
    if (buttons.released || whole_click) reports.emplace_back(ui::Mouse{Kind::release, at});
    if (buttons.wheel_up) reports.emplace_back(ui::Mouse{Kind::wheel_up, at});
    if (buttons.wheel_down) reports.emplace_back(ui::Mouse{Kind::wheel_down, at});
    return reports;
}

} // namespace term::console
