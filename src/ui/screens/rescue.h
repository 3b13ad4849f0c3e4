#pragma once

#include "ui/window/window.h"

namespace ui {

// Asks for a file until the games have been written, and then calls `then`.
void ask_where_to_save(Window& window, const os::Path& offered, std::vector<game::Record> records,
                       const std::function<void()>& then = {});

// Closes every screen, but first asks about games that could not be saved.
void leave(Window& window);

} // namespace ui
