#pragma once

#include "engine/coach.h"

#include <functional>

namespace engine {

int processor_count();

// Does jobs 0 to count - 1, each once, on up to `threads` threads with a coach each.
void share_out(std::size_t count, int threads, const std::atomic<bool>* cancelled,
               const std::function<void(Coach&, std::size_t)>& job);

} // namespace engine
