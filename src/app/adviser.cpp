#include "app/adviser.h"

namespace app {

coach::HintRequest Adviser::request_on(const core::Board& board, const game::Rules& rules,
                                       Occasion occasion) const {
    // Only 4x4 has personal chances, so no other board needs the store asked.
    const bool by_player = occasion == Occasion::play && rules.size == core::classic_size;
    return {{board, rules, settings_.level},
            coach::aim_for(settings_.aim, core::largest_tile(board),
                           by_player ? records_.next_tile() : coach::smallest_aim)};
}

Job<coach::Review> Adviser::review_up_to_aim(const SharedGame& game) {
    return slow_worker.start([game, aim = aim_of_review(core::largest_tile(game->board()))](
                                 JobState& /*job*/, engine::Engine& /*engine*/) {
        return coach::review_up_to_aim(*game, aim);
    });
}

Job<coach::Review> Adviser::complete(coach::Review review, const SharedGame& game) {
    return slow_worker.start([review = std::move(review), game,
                              &solutions = solutions_](JobState& job, engine::Engine& /*engine*/) {
        return coach::completed(
            review, *game, coach::usual_review_level,
            {solutions, job.cancellation, coach::usual_review_threads()}, [&](std::size_t done) {
                job.report(static_cast<double>(done) / static_cast<double>(game->cursor()));
            });
    });
}

} // namespace app
