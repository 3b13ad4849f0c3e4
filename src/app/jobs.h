#pragma once

#include "engine/engine.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>

// All background work. A job wakes the loop when it has got further and when it ends, so nothing
// polls. Its work must own all that it uses, since it may outlive the screen that started it.
namespace app {

// What a job's work shares with its owner.
class JobState {
public:
    // Throws engine::Cancelled if the job is no longer wanted.
    void report(double share_done);
    [[nodiscard]] double share_done() const { return share_done_; }

    engine::Cancellation cancellation;

private:
    std::atomic<double> share_done_ = 0;
};

// The owner's end of a job. Destroying or replacing it cancels the work, and never waits for it.
template <typename Result>
class Job {
public:
    Job() = default;
    Job(std::shared_ptr<JobState> state, std::future<Result> result)
        : state_(state.get(), Canceller{state}), result_(std::move(result)) {}

    // Until its result has been taken.
    [[nodiscard]] bool running() const { return result_.valid(); }
    [[nodiscard]] double share_done() const { return state_ ? state_->share_done() : 0; }

    // The result, once. A failure of the work, such as a lack of memory, is thrown here.
    std::optional<Result> take() {
        if (!running() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        return result_.get();
    }

private:
    struct Canceller {
        std::shared_ptr<JobState> shared;
        void operator()(JobState* state) const { state->cancellation.request(); }
    };

    std::unique_ptr<JobState, Canceller> state_;
    std::future<Result> result_;
};

// A thread that does jobs in order, with an Engine for them. It starts on first use.
class Worker {
public:
    explicit Worker(engine::Solutions& solutions) : solutions_(solutions) {}
    ~Worker();

    // The Engine outlasts a cancelled job, so that a small board is solved once, to the end.
    template <typename Work>
    auto start(Work work) {
        using Result = std::invoke_result_t<Work, JobState&, engine::Engine&>;
        auto state = std::make_shared<JobState>();
        const auto task = std::make_shared<std::packaged_task<Result(engine::Engine&)>>(
            [state, work = std::move(work)](engine::Engine& engine) mutable {
                state->cancellation.check();
                return work(*state, engine);
            });
        Job<Result> job(std::move(state), task->get_future());
        enqueue([task](engine::Engine& engine) { (*task)(engine); });
        return job;
    }

private:
    void enqueue(std::function<void(engine::Engine&)> task);
    void serve();

    engine::Solutions& solutions_;
    engine::Cancellation cancellation_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void(engine::Engine&)>> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace app
