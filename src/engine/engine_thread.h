#pragma once

#include "engine/engine.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace engine {

// An Engine on a thread of its own, which starts on first use. No call waits for it.
class EngineThread {
public:
    explicit EngineThread(Solutions& solutions) : solutions_(solutions) {}
    ~EngineThread();

    // Jobs run in order. A failure, such as a lack of memory, comes out of the future.
    template <typename Job>
    auto start(Job job) {
        using Task = std::packaged_task<std::invoke_result_t<Job, Engine&>(Engine&)>;
        const auto task = std::make_shared<Task>(std::move(job));
        auto answer = task->get_future();
        enqueue([task](Engine& engine) { (*task)(engine); });
        return answer;
    }

private:
    void enqueue(std::function<void(Engine&)> job);
    void serve();

    Solutions& solutions_;
    Cancellation cancellation_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void(Engine&)>> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

template <typename Value>
bool is_ready(const std::future<Value>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace engine
