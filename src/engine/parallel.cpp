#include "engine/parallel.h"

#include <future>
#include <thread>
#include <vector>

namespace engine {

int processor_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void share_out(std::size_t count, int threads, const std::atomic<bool>* cancelled,
               const std::function<void(Coach&, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        Coach coach(cancelled);
        for (std::size_t index = next++; index < count && (cancelled == nullptr || !*cancelled);
             index = next++)
            job(coach, index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(static_cast<std::size_t>(threads), count))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace engine
