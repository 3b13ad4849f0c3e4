#pragma once

#include "engine/review/review.h"

#include <future>

namespace app {

// A review on other threads. Destroying it cancels it.
class ReviewJob {
public:
    // The game must outlive it.
    ReviewJob(const game::Game& game, engine::Solutions& solutions);
    ~ReviewJob() { cancellation_.request(); }
    ReviewJob(const ReviewJob&) = delete;
    ReviewJob& operator=(const ReviewJob&) = delete;

    [[nodiscard]] bool running() const { return pending_.valid(); }
    [[nodiscard]] std::size_t moves_done() const { return done_; }

    // While a small board is being solved first, how far that has come.
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }

    // Once, when it is ready.
    std::optional<engine::Review> take();

private:
    engine::Solutions& solutions_;
    engine::Cancellation cancellation_;
    std::atomic<std::size_t> done_ = 0;
    std::future<engine::Review> pending_; // last: its thread uses the others, and is joined first
};

} // namespace app
