#pragma once

#include "ui/stage/stage.h"

#include <functional>

// What more than one screen asks the player.
namespace ui {

// Asks first, unless the player has turned that off.
void confirm_restart(Stage& stage, const std::function<void()>& restart);

void ask_for_size(Stage& stage, const std::function<void(core::Size)>& take);

} // namespace ui
