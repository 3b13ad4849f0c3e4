#include "ui/widgets/game_table.h"

#include "text/width.h"

#include <algorithm>

namespace ui {

Rect table_page(Rect body) {
    if (body.height >= 18) body.take_top(1);
    return body;
}

void draw_game_table(Canvas& canvas, const Theme& theme, Rect room,
                     std::span<const store::Summary> games, const std::vector<app::Column>& columns,
                     const ListCursor& cursor) {
    const int count = static_cast<int>(games.size());
    const int selected = cursor.index(count);
    const int visible = std::min(count, room.height - 1);
    const int first = first_visible(selected, count, visible);
    const app::GameTable table(games.subspan(first, visible), columns, first + 1, room.width - 2);

    room = room.centre({std::min(room.width, text::width(table.heading()) + 2), room.height});
    canvas.write_in(room.take_top(1).inset(1, 0), table.heading(), theme.muted);
    const Rect marks{room.right() - 1, room.y, 1, visible};
    for (int index = first; index < first + visible; ++index) {
        const Rect row = room.take_top(1);
        const Style& style = index == selected ? theme.selected : theme.page;
        canvas.fill(row, style);
        canvas.write_in(row.inset(1, 0), table.row(index - first), style);
        if (index == selected) canvas.set_focus({row.x + 1, row.y});
        // The first click selects a game, and the second opens it.
        canvas.add_button(
            row, {.action = index == selected ? Action::select : Action::none, .row = index});
    }
    draw_scroll_marks(canvas, theme, marks, first, count);
}

} // namespace ui
