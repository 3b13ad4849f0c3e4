#pragma once

#include "core/board.h"

#include <string>

namespace ui {

// A sound that the interface wants made. Later kinds matter more.
struct Cue {
    enum class Kind : std::uint8_t { merge, loss, win };

    Kind kind = Kind::merge;
    core::Exponent tile = 0;

    auto operator<=>(const Cue&) const = default;
};

// The cue as a WAV file.
std::string synthesise(const Cue& cue);

} // namespace ui
