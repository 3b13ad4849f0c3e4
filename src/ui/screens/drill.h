#pragma once

#include "coach/practice/drill.h"
#include "ui/window/window.h"

namespace ui {

struct DrillPlan {
    enum class Spawns : std::uint8_t { random, placed };

    game::SetUp start;
    core::Exponent tile;
    Spawns spawns = Spawns::random;

    // If there is one, Enter does this once the tile is made.
    std::string onward_label{};
    std::function<void()> go_onward{};
};

void open_drill(Window& window, DrillPlan plan);

} // namespace ui
