#include "ui/widgets/sheet_screen.h"

#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

#include <algorithm>

namespace ui {

SheetScreen::Painting SheetScreen::painted(Rect body) const {
    const int widest_sheet = std::clamp(body.width * 2 / 3, 72, 110);
    constexpr int longest_sheet = 100;
    constexpr int highest_view = 40;
    Rect view = reading_column(body, widest_sheet);
    view = view.centre({view.width, std::min(view.height, highest_view)});
    const bool roomy = view.height >= 16;
    if (roomy) view.take_top(1);
    const Rect heading = view.take_top(roomy ? 2 : 1);

    // The last column is kept for the scroll marks.
    Canvas sheet({view.width - 1, longest_sheet}, window_.theme().page, window_.theme().ascii);
    Rect room = sheet.area();
    paint(sheet, room);
    return {std::move(sheet), room.y, heading, view};
}

bool SheetScreen::handle(const Input& input) {
    const int last = painted(window_.body()).last_scroll();
    const int page = window_.body().height / 2;
    scroll_ = std::min(scroll_, last);
    switch (input.action) {
    case Action::up: scroll_ -= 1; break;
    case Action::down: scroll_ += 1; break;
    case Action::page_up: scroll_ -= page; break;
    case Action::page_down: scroll_ += page; break;
    case Action::first: scroll_ = 0; break;
    case Action::last: scroll_ = last; break;
    case Action::left:
    case Action::right:
    case Action::select:
        scroll_ = 0;
        turn_page(input.action == Action::left ? -1 : +1);
        break;
    default: return false;
    }
    scroll_ = std::clamp(scroll_, 0, last);
    return true;
}

void SheetScreen::draw(Canvas& canvas, Rect body) const {
    const Painting painting = painted(body);
    const Rect view = painting.view;
    const int scroll = std::min(scroll_, painting.last_scroll());
    draw_pager(canvas, window_.theme(), Rect(painting.heading).take_top(1), heading());
    canvas.copy_from(painting.sheet, scroll, view);
    draw_scroll_marks(canvas, window_.theme(), {view.right() - 1, view.y, 1, view.height}, scroll,
                      painting.rows);
}

} // namespace ui
