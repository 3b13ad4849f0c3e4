#include "engine/engine_thread.h"

namespace engine {

EngineThread::~EngineThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    cancellation_.request();
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void EngineThread::enqueue(std::function<void(Engine&)> job) {
    try {
        if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {
        // There was no room for its stack.
        throw std::bad_alloc();
    }
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(job));
    }
    changed_.notify_one();
}

void EngineThread::serve() {
    Engine engine(solutions_, cancellation_);
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        const std::function<void(Engine&)> job = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        job(engine);
        lock.lock();
    }
}

} // namespace engine
