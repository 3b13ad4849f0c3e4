#include "engine/parallel.h"

#include <future>
#include <thread>
#include <vector>

namespace engine {

int processor_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void share_out(const Workers& workers, std::size_t count, std::size_t run,
               const std::function<void(Engine&, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        Engine engine(workers.solutions, workers.cancellation);
        for (std::size_t first = 0; (first = next.fetch_add(run)) < count;)
            for (std::size_t index = first; index < std::min(first + run, count); ++index)
                job(engine, index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(static_cast<std::size_t>(workers.threads), count))
        helpers.push_back(std::async(work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace engine
