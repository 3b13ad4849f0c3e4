#pragma once

#include "coach/practice/lessons.h"
#include "ui/window/window.h"

namespace ui {

enum class Spawns : std::uint8_t { random, placed };

// Towards the next tile of a position that the player has set up.
void open_drill(Window& window, const game::SetUp& start, Spawns spawns);

// Passing it finishes the lesson.
void open_drill(Window& window, const coach::Lesson& lesson);

} // namespace ui
