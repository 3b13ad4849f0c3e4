#include "ui/widgets/game_table.h"

#include "text/numbers.h"
#include "text/width.h"

#include <algorithm>

namespace ui {
namespace {

// In the colours of tiles that look like gold, silver and bronze.
void draw_medal(Canvas& canvas, const Theme& theme, Point place, std::size_t rank) {
    constexpr std::array<core::Exponent, 3> metals{11, 1, 4};
    canvas.write(place, theme.ascii ? "+ " : "★ ", theme.tile(metals[rank]));
}

void draw_tile_label(Canvas& canvas, const Theme& theme, Rect place, core::Exponent tile) {
    canvas.fill(place, theme.tile(tile));
    place.take_right(1);
    canvas.write_in(place, text::tile_label(tile, place.width), theme.tile(tile), Align::right);
}

} // namespace

Rect table_page(Rect body) {
    if (body.height >= 18) body.take_top(1);
    return body;
}

TableMarks leaderboard_marks(std::span<const store::Summary> games, store::PlayerId own) {
    TableMarks marks{{}, own};
    for (const store::Summary& game : games.first(std::min<std::size_t>(games.size(), 3)))
        marks.top_three.push_back(game.id);
    return marks;
}

void draw_game_table(Canvas& canvas, const Theme& theme, Rect room,
                     std::span<const store::Summary> games, const std::vector<app::Column>& columns,
                     const TableMarks& marks, const ListCursor& cursor) {
    // For a medal and, on a leaderboard, the mark of the player's own rows.
    const int margin = marks.own ? 4 : 3;
    const int count = static_cast<int>(games.size());
    const int selected = cursor.index(count);
    const int visible = std::min(count, room.height - 1);
    const int first = first_visible(selected, count, visible);
    const app::GameTable table(games.subspan(first, visible), columns, first + 1,
                               room.width - margin - 2);

    room =
        room.centre({std::min(room.width, text::width(table.heading()) + margin + 2), room.height});
    const auto text_in = [&](Rect row) {
        return Rect{row.x + margin, row.y, row.width - margin - 1, 1};
    };
    canvas.write_in(text_in(room.take_top(1)), table.heading(), theme.muted);
    const Rect scroll_marks{room.right() - 1, room.y, 1, visible};
    for (int index = first; index < first + visible; ++index) {
        const store::Summary& game = games[index];
        const Rect row = room.take_top(1);
        const bool is_own = game.player.id == marks.own;
        const Style& style = index == selected ? theme.selected
                             : is_own          ? theme.strong
                                               : theme.page;
        canvas.fill({row.x + 2, row.y, row.width - 2, 1}, style);
        canvas.write_in(text_in(row), table.row(index - first), style);
        if (is_own) canvas.put({row.x + 2, row.y}, U'›', index == selected ? style : theme.accent);
        if (const auto medal = std::ranges::find(marks.top_three, game.id);
            medal != marks.top_three.end())
            draw_medal(canvas, theme, {row.x, row.y}, medal - marks.top_three.begin());
        if (const auto place = table.place_of(app::Column::largest))
            draw_tile_label(canvas, theme,
                            {row.x + margin + place->start, row.y, place->width + 1, 1},
                            game.largest);
        if (index == selected) canvas.set_focus({row.x + margin, row.y});
        // The first click selects a game, and the second opens it.
        canvas.add_button(
            row, {.action = index == selected ? Action::select : Action::none, .row = index});
    }
    draw_scroll_marks(canvas, theme, scroll_marks, first, count);
}

} // namespace ui
