#include "engine/thinker.h"

#include "engine/coach.h"

#include <utility>

namespace engine {

Thinker::~Thinker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
        cancelled_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Thinker::ask(const Question& question) {
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        question_ = question;
    }
    asked_ = true;
    if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    changed_.notify_one();
}

void Thinker::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    question_.reset();
    answer_.reset();
    asked_ = false;
}

std::optional<Advice> Thinker::take_answer() {
    const std::scoped_lock lock(mutex_);
    if (answer_) asked_ = false;
    return std::exchange(answer_, std::nullopt);
}

void Thinker::serve() {
    Coach coach(&cancelled_);
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        if (!question_) {
            changed_.wait(lock);
            continue;
        }
        const Question question = *question_;
        question_.reset();
        cancelled_ = false;
        lock.unlock();
        const Advice advice = coach.advise(question.board, question.four_chance, question.level);
        lock.lock();
        if (!cancelled_) answer_ = advice;
    }
}

} // namespace engine
