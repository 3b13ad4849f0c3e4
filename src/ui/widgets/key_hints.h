#pragma once

#include "ui/stage/stage.h"

namespace ui {

// The first key of each of the hint's actions, as it is bound now.
std::string keys_of(const Stage& stage, const KeyHint& hint);

std::string all_keys_of(const Stage& stage, Action action);

// A hint with the action's own label.
KeyHint hint_for(Action action);

void draw_footer(Canvas& canvas, const Stage& stage, std::vector<KeyHint> hints);

} // namespace ui
