#pragma once

#include "ui/input/geometry.h"

#include <functional>

namespace ui {

// One part of a panel. It has one or more forms, each higher than the last.
struct Block {
    struct Form {
        int rows;
        int priority; // lower numbers get their rows first
    };

    std::vector<Form> forms;
    std::function<void(Rect)> draw{}; // it is given the rows of one form; a gap draws nothing
};

// Gives each block the highest form that there is room for, and draws them from the top down.
// Returns the rows that are left.
Rect draw_blocks(Rect room, const std::vector<Block>& blocks);

} // namespace ui
