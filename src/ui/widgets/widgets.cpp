#include "ui/widgets/widgets.h"

#include "text/width.h"

#include <algorithm>
#include <cmath>

namespace ui {

void draw_frame(Canvas& canvas, Rect rect, const Style& style, Frame frame) {
    constexpr std::array<std::u32string_view, 3> pieces_by_frame{U"─│╭╮╰╯", U"━┃┏┓┗┛", U"═║╔╗╚╝"};
    const std::u32string_view pieces = pieces_by_frame[static_cast<std::size_t>(frame)];
    const int right = rect.right() - 1;
    const int bottom = rect.bottom() - 1;
    for (const int y : {rect.y, bottom})
        canvas.fill({rect.x, y, rect.width, 1}, style, pieces[0]);
    for (const int x : {rect.x, right})
        canvas.fill({x, rect.y, 1, rect.height}, style, pieces[1]);
    canvas.put({rect.x, rect.y}, pieces[2], style);
    canvas.put({right, rect.y}, pieces[3], style);
    canvas.put({rect.x, bottom}, pieces[4], style);
    canvas.put({right, bottom}, pieces[5], style);
}

Rect draw_box(Canvas& canvas, const Theme& theme, Rect rect, std::string_view title) {
    canvas.fill(rect.inset(-1, 0), theme.page);
    draw_frame(canvas, rect, theme.rule);
    if (!title.empty())
        canvas.write_in(rect.inset(1, 0), " " + text::shorten(title, rect.width - 4) + " ",
                        theme.accent, Align::centre);
    return rect.inset(1, 1);
}

void draw_lines(Canvas& canvas, Rect rect, const std::vector<std::string>& lines,
                const Style& style, Align align) {
    for (const std::string& line : lines)
        canvas.write_in(rect.take_top(1), line, style, align);
}

void draw_paragraph(Canvas& canvas, Rect& room, std::string_view text, const Style& style,
                    Align align) {
    const std::vector<std::string> lines = text::wrap(text, room.width);
    draw_lines(canvas, room.take_top(static_cast<int>(lines.size())), lines, style, align);
}

void draw_fact(Canvas& canvas, const Theme& theme, Rect row, const Fact& fact) {
    canvas.write_in(row, fact.value, theme.page, Align::right);
    row.width -= text::width(fact.value) + 1;
    canvas.write_in(row, fact.label, theme.muted);
}

void draw_pager(Canvas& canvas, const Theme& theme, Rect row, std::string_view title) {
    const Rect place = row.centre({std::min(row.width, text::width(title) + 6), 1});
    canvas.write_in(place.inset(2, 0), title, theme.accent, Align::centre);
    canvas.put({place.x, place.y}, U'‹', theme.muted);
    canvas.put({place.right() - 1, place.y}, U'›', theme.muted);
    canvas.add_button(place, {Action::right});
    canvas.add_button({place.x - 1, place.y, 3, 1}, {Action::left});
}

void draw_column(Canvas& canvas, Rect room, double share, const Style& style) {
    const int eighths = std::max(1, static_cast<int>(std::lround(share * 8 * room.height)));
    // Most fonts leave seams between full blocks, and none between backgrounds.
    const Rect whole_cells = room.take_bottom(eighths / 8);
    if (style.ink.is_default())
        canvas.fill(whole_cells, style, U'█');
    else
        canvas.fill(whole_cells, {{}, style.ink});
    if (eighths % 8 > 0) canvas.fill(room.take_bottom(1), style, U" ▁▂▃▄▅▆▇"[eighths % 8]);
}

void draw_bar(Canvas& canvas, Rect row, double share, const Style& style) {
    row.width = std::max(1, static_cast<int>(std::lround(share * row.width)));
    canvas.fill(row, style, U'━');
}

void draw_gauge(Canvas& canvas, const Theme& theme, Rect row, double share, const Style& style) {
    canvas.fill(row, theme.rule, U'─');
    draw_bar(canvas, row, std::min(share, 1.0), style);
}

void draw_waiting_box(Canvas& canvas, const Theme& theme, Rect body, std::string_view title,
                      const std::string& label, double share_done) {
    Rect inside =
        draw_box(canvas, theme, body.centre({std::min(body.width, 50), 4}), title).inset(1, 0);
    draw_fact(canvas, theme, inside.take_top(1),
              {label, std::to_string(static_cast<int>(100 * share_done)) + "%"});
    draw_gauge(canvas, theme, inside, share_done, theme.accent);
}

Style tile_ink(const Theme& theme, core::Exponent tile) {
    const Colour colour = theme.tile(tile).paper;
    const bool visible = theme.page.paper.is_default() ? !colour.is_default()
                                                       : contrast(colour, theme.page.paper) > 1.3;
    return {visible ? colour : theme.rule.ink, theme.page.paper};
}

Rect reading_column(Rect body, int widest) {
    return body.centre({std::min(body.width - (body.width >= 44 ? 4 : 0), widest), body.height});
}

} // namespace ui
