#pragma once

#include <future>

namespace app {

// Destroying the future waits for the work.
template <typename Work>
auto on_new_thread(Work work) {
    try {
        return std::async(std::launch::async, std::move(work));
    } catch (const std::system_error&) {
        // There was no room for a thread's stack.
        throw std::bad_alloc();
    }
}

} // namespace app
