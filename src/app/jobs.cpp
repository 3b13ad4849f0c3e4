#include "app/jobs.h"

#include "os/signals.h"

namespace app {

void JobState::report(double share_done) {
    cancellation.check();
    const auto percent = [](double share) { return static_cast<int>(100 * share); };
    if (percent(share_done_.exchange(share_done)) != percent(share_done)) os::wake_up();
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    cancellation_.request();
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::enqueue(std::function<void(engine::Engine&)> task) {
    try {
        if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {
        // There was no room for its stack.
        throw std::bad_alloc();
    }
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(task));
    }
    changed_.notify_one();
}

void Worker::serve() {
    engine::Engine engine(solutions_, cancellation_);
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        const std::function<void(engine::Engine&)> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task(engine);
        os::wake_up();
        lock.lock();
    }
}

} // namespace app
