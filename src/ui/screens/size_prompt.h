#pragma once

#include "ui/window/window.h"

#include <functional>

namespace ui {

void ask_for_size(Window& window, const std::function<void(core::Size)>& take);

} // namespace ui
