#pragma once

#include "engine/advice.h"
#include "engine/level.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace engine {

// A coach on a thread of its own. No call waits for the search, and the thread starts on first use.
class Thinker {
public:
    struct Question {
        core::Board board;
        int four_chance;
        Level level;
    };

    Thinker() = default;
    ~Thinker();
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    // Replaces any earlier question.
    void ask(const Question& question);
    void cancel();

    // From ask until the answer is taken or the question cancelled.
    [[nodiscard]] bool asked() const { return asked_; }
    std::optional<Advice> take_answer();

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Question> question_;
    std::optional<Advice> answer_;
    std::atomic<bool> cancelled_ = false;
    bool stopping_ = false;
    bool asked_ = false;
    std::thread thread_;
};

} // namespace engine
