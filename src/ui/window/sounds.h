#pragma once

#include "core/board.h"

#include <string>

namespace ui {

// A sound that the interface wants made. Later kinds matter more.
struct Sound {
    enum class Kind : std::uint8_t { merge, loss, win };

    Kind kind = Kind::merge;
    core::Exponent tile = 0;

    auto operator<=>(const Sound&) const = default;
};

// The sound as a WAV file.
std::string synthesise(const Sound& sound);

} // namespace ui
