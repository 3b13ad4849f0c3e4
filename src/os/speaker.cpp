#include "os/speaker.h"

#include <utility>

namespace os {

Speaker::~Speaker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Speaker::play(Sound sound) {
    {
        const std::scoped_lock lock(mutex_);
        if (failed_) return;
        waiting_ = std::move(sound);
        busy_ = true;
    }
    if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    changed_.notify_one();
}

void Speaker::serve() {
    std::unique_lock lock(mutex_);
    while (!failed_) {
        changed_.wait(lock, [this] { return stopping_ || waiting_; });
        if (stopping_) return;
        const Sound sound = std::exchange(waiting_, nullptr);
        lock.unlock();
        const bool played = player_(sound(), stopping_);
        lock.lock();
        failed_ = !played;
        busy_ = played && waiting_;
    }
}

} // namespace os
