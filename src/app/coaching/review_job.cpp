#include "app/coaching/review_job.h"

#include "app/coaching/on_new_thread.h"
#include "engine/engine_thread.h"
#include "text/translate.h"

namespace app {

ReviewJob::ReviewJob(const game::Game& game, std::optional<core::Exponent> aim,
                     engine::Solutions& solutions)
    : game_(game), solutions_(solutions) {
    if (game.cursor() == 0) throw text::Error(text::tr("there are no moves to review"));
    personal_ = on_new_thread([&game, aim] { return review_personally(game, aim); });
}

std::optional<GameReview> ReviewJob::take() {
    if (engine::is_ready(by_engine_)) return combine(personal_part_, by_engine_.get());
    if (!engine::is_ready(personal_)) return std::nullopt;
    personal_part_ = personal_.get();
    if (!covers(personal_part_, game_))
        by_engine_ = on_new_thread([this] {
            return engine::review_game(game_, engine::usual_review_level,
                                       {solutions_, cancellation_, engine::usual_review_threads()},
                                       done_);
        });
    return personal_part_ ? std::optional(combine(personal_part_, {})) : std::nullopt;
}

} // namespace app
