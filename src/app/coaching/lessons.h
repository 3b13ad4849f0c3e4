#pragma once

#include "engine/judge.h"

#include <span>

namespace app {

// One idea on one real board. The texts are translated where they are shown.
struct Lesson {
    const char* title;
    const char* board;
    core::Exponent goal;
    core::Direction answer; // a test has the engine confirm it
    const char* task;
    const char* moral;

    [[nodiscard]] engine::Question question() const;
};

std::span<const Lesson> lessons();

} // namespace app
