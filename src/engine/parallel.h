#pragma once

#include "engine/coach.h"

#include <functional>

namespace engine {

int processor_count();

// Threads with a coach each.
struct Crew {
    Solutions& solutions;
    const Cancellation& cancellation;
    int threads = 1;
};

// Does jobs 0 to count - 1, each once. A thread takes `run` of them in a row.
void share_out(const Crew& crew, std::size_t count, std::size_t run,
               const std::function<void(Coach&, std::size_t)>& job);

} // namespace engine
