#pragma once

#include "engine/engine.h"

#include <functional>

namespace engine {

int processor_count();

// Each of these threads has an Engine of its own.
struct Workers {
    Solutions& solutions;
    const Cancellation& cancellation;
    int threads = 1;
};

// Does jobs 0 to count - 1, each once. A thread takes `run` of them in a row.
void share_out(const Workers& workers, std::size_t count, std::size_t run,
               const std::function<void(Engine&, std::size_t)>& job);

} // namespace engine
