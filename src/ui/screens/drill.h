#pragma once

#include "engine/exact/solutions.h"
#include "ui/window/window.h"

namespace ui {

// Make a tile from a position, as often as one likes. Nothing of it is stored.
struct Drill {
    enum class Spawns : std::uint8_t { random, placed };

    store::SetUp start;
    core::Exponent tile;
    Spawns spawns = Spawns::random;

    // If there is one, Enter does this once the tile is made.
    std::string onward_label{};
    std::function<void()> go_onward{};
};

void open_drill(Window& window, engine::Solutions& solutions, Drill drill);

} // namespace ui
