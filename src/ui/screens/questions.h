#pragma once

#include "ui/window/window.h"

#include <functional>

// What more than one screen asks the player.
namespace ui {

// Asks first, unless the player has turned that off.
void confirm_restart(Window& window, const std::function<void()>& restart);

void ask_for_size(Window& window, const std::function<void(core::Size)>& take);

} // namespace ui
