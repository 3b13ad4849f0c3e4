#include "app/game_review.h"

namespace app {

GameReview::GameReview(Adviser& adviser, const game::Game& game)
    : adviser_(adviser), game_(std::make_shared<game::Game>(game)) {
    if (game.cursor() == 0) throw text::Error(text::tr("there are no moves to review"));
    job_ = adviser.slow_worker.start(
        [game = game_, aim = adviser.aim_of_review(core::largest_tile(game.board()))](
            JobState& /*job*/, engine::Engine& /*engine*/) {
            const coach::Review review = coach::review_up_to_aim(*game, aim);
            return Findings{review, coach::highlights_of(*game, review)};
        });
}

void GameReview::update() {
    std::optional<Findings> found = job_.take();
    if (!found) return;
    findings_ = std::move(*found);
    if (is_complete()) return;
    job_ = adviser_.slow_worker.start([findings = findings_, game = game_,
                                       &solutions = adviser_.solutions](
                                          JobState& job, engine::Engine& /*engine*/) mutable {
        findings.review = coach::completed(
            findings.review, *game, coach::usual_review_level,
            {solutions, job.cancellation, coach::usual_review_threads()}, [&](std::size_t done) {
                job.report(static_cast<double>(done) / static_cast<double>(game->cursor()));
            });
        if (!findings.review.aim)
            findings.highlights = coach::highlights_of(*game, findings.review);
        return findings;
    });
}

coach::HintRequest GameReview::request_on(std::size_t number) const {
    const coach::GradedMove& move = review().moves[number - 1];
    return {{game_->position_after(number - 1).board, game_->rules(), coach::usual_review_level},
            move.is_personal() ? std::optional(move.target) : std::nullopt,
            move.played};
}

} // namespace app
