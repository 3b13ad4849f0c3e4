#include "app/coaching/review_job.h"

#include "engine/engine_thread.h"
#include "text/translate.h"

namespace app {

ReviewJob::ReviewJob(const game::Game& game, engine::Solutions& solutions) : solutions_(solutions) {
    if (game.cursor() == 0) throw text::Error(text::tr("there are no moves to review"));
    try {
        pending_ = std::async(std::launch::async, [this, &game] {
            return engine::review_game(game, engine::usual_review_level,
                                       {solutions_, cancellation_, engine::usual_review_threads()},
                                       done_);
        });
    } catch (const std::system_error&) {
        // There was no room for a thread's stack.
        throw std::bad_alloc();
    }
}

std::optional<engine::Review> ReviewJob::take() {
    return engine::is_ready(pending_) ? std::optional(pending_.get()) : std::nullopt;
}

} // namespace app
