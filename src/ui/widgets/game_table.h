#pragma once

#include "app/words/game_table.h"
#include "ui/widgets/list.h"

#include <span>

namespace ui {

// The part of the body that a titled table uses.
Rect table_page(Rect body);

struct TableMarks {
    std::vector<store::GameId> top_three;
    std::optional<store::PlayerId> own{}; // on a table of several players
};

// The marks of a leaderboard, which is in order.
TableMarks leaderboard_marks(std::span<const store::Summary> games, store::PlayerId own);

// A scrolling table with one selected game.
void draw_game_table(Canvas& canvas, const Theme& theme, Rect room,
                     std::span<const store::Summary> games, const std::vector<app::Column>& columns,
                     const TableMarks& marks, const ListCursor& cursor);

} // namespace ui
