#pragma once

#include "app/records.h"
#include "ui/widgets/list.h"

namespace ui {

// Beside a table in a wide window: the last board of the selected game.
class GamePreview {
public:
    void show(app::Records& records, Rect body, std::span<const store::Summary> games,
              const ListCursor& cursor);

    // Takes its place from the right of the room.
    void draw(Canvas& canvas, const Theme& theme, Rect& room) const;

private:
    std::optional<store::GameId> id_;
    std::optional<core::Board> board_;
};

} // namespace ui
