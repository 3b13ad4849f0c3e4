#pragma once

#include "ui/widgets/menu_screen.h"

namespace ui {

// Appends the menu's rows for board size, odds and goal.
void add_rule_items(Window& window, std::vector<MenuItem>& items);

} // namespace ui
