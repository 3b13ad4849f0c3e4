#include "app/coaching/review_job.h"

#include "engine/thinker.h"
#include "text/translate.h"

namespace app {

ReviewJob::ReviewJob(game::Game game, engine::Solutions& solutions)
    : game_(std::move(game)), solutions_(solutions) {
    if (game_.cursor() == 0) throw text::Error(text::tr("there are no moves to review"));
    pending_ = std::async(std::launch::async, [this] {
        return engine::review_game(game_, engine::usual_review_level,
                                   {solutions_, cancellation_, engine::usual_review_threads()},
                                   done_);
    });
}

std::optional<engine::Review> ReviewJob::take() {
    return engine::is_ready(pending_) ? std::optional(pending_.get()) : std::nullopt;
}

} // namespace app
