#pragma once

#include "app/coaching/personal_review.h"

#include <future>

namespace app {

// A review on other threads. Destroying it cancels it.
class ReviewJob {
public:
    // The game must outlive it.
    ReviewJob(const game::Game& game, std::optional<core::Exponent> aim,
              engine::Solutions& solutions);
    ~ReviewJob() { cancellation_.request(); }
    ReviewJob(const ReviewJob&) = delete;
    ReviewJob& operator=(const ReviewJob&) = delete;

    [[nodiscard]] bool running() const { return personal_.valid() || by_engine_.valid(); }
    [[nodiscard]] std::size_t moves_done() const { return done_; }

    // While a small board is being solved first, how far that has come.
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }

    // The review, whenever more of it is ready. The moves with personal chances come first, without
    // waiting for the engine.
    std::optional<GameReview> take();

private:
    const game::Game& game_;
    engine::Solutions& solutions_;
    engine::Cancellation cancellation_;
    std::atomic<std::size_t> done_ = 0;
    std::optional<PersonalReview> personal_part_;
    // These come last, so that their threads end before what they use is destroyed.
    std::future<std::optional<PersonalReview>> personal_;
    std::future<engine::Review> by_engine_;
};

} // namespace app
