#pragma once

#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

namespace ui {

// The selected row of a menu or a table.
class ListCursor {
public:
    // Returns whether the input was a movement. A click on a row selects it.
    bool move(const Input& input, int count, int page);

    void select(int index) { index_ = index; }
    [[nodiscard]] int index(int count) const { return std::max(0, std::min(index_, count - 1)); }

private:
    int index_ = 0;
};

// The first row to show so that the selected one is near the middle.
int first_visible(int selected, int count, int visible);

// Arrows at the column's ends, where there is more to see.
void draw_scroll_marks(Canvas& canvas, const Theme& theme, Rect column, int first, int count);

} // namespace ui
