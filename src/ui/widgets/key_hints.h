#pragma once

#include "ui/window/window.h"

namespace ui {

// The first key of each of the hint's actions, as it is bound now. Empty if none has a key.
std::string keys_of(const Window& window, const KeyHint& hint);

std::string all_keys_of(const Window& window, Action action);

// A hint with the action's own label.
KeyHint key_hint_for(Action action);

void draw_footer(Canvas& canvas, const Window& window, std::vector<KeyHint> hints);

} // namespace ui
