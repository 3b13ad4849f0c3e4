#include "ui/widgets/list.h"

#include <algorithm>

namespace ui {

bool ListCursor::move(const Input& input, int count, int page) {
    if (count == 0) return false;
    const int from = index(count);
    // The arrows wrap round, but the wheel stops at the ends.
    const bool wraps = input.key != Key::none;
    switch (input.action) {
    case Action::up: index_ = from == 0 && wraps ? count - 1 : from - 1; break;
    case Action::down: index_ = from == count - 1 && wraps ? 0 : from + 1; break;
    case Action::page_up: index_ = from - page; break;
    case Action::page_down: index_ = from + page; break;
    case Action::first: index_ = 0; break;
    case Action::last: index_ = count - 1; break;
    default: index_ = input.row.value_or(from); return false;
    }
    return true;
}

int first_visible(int selected, int count, int visible) {
    return std::clamp(selected - visible / 2, 0, std::max(0, count - visible));
}

void draw_scroll_marks(Canvas& canvas, const Theme& theme, Rect column, int first, int count) {
    const auto mark = [&](int y, char32_t glyph, Action action) {
        canvas.put({column.x, y}, glyph, theme.muted);
        canvas.add_button({column.x, y, 1, 1}, {action});
    };
    if (first > 0) mark(column.y, U'▲', Action::page_up);
    if (first + column.height < count) mark(column.bottom() - 1, U'▼', Action::page_down);
}

} // namespace ui
