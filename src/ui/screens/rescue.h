#pragma once

#include "app/exports.h"
#include "ui/stage/stage.h"

namespace ui {

// Asks for a file until the games have been written, and then calls `then`.
void ask_where_to_save(Stage& stage, const os::Path& offered, std::vector<game::Record> records,
                       const std::function<void()>& then = {});

// Closes every screen, but first asks about games that could not be saved.
void leave(Stage& stage, app::Desk& desk, const app::Exports& exports);

} // namespace ui
