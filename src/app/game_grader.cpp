#include "app/game_grader.h"

#include "app/coaching/aim.h"
#include "app/coaching/on_new_thread.h"
#include "app/coaching/puzzle_picker.h"
#include "engine/engine_thread.h"

namespace app {

std::optional<GameGrader::Request> GameGrader::request_for(const store::Summary& game) {
    const core::Exponent aim = *aim_for(AimChoice::automatic, {{}, {game.largest}});
    const bool classic = game.rules.size == core::classic_size &&
                         game.rules.four_chance == core::classic_four_chance;
    return classic && game.moves > 0 && aim <= engine::largest_aim
               ? std::optional(Request{game.id, game.score, aim})
               : std::nullopt;
}

void GameGrader::tick() {
    if (engine::is_ready(coming_)) results_[under_way_] = coming_.get();
    const auto next = std::ranges::find_if(
        wanted_, [&](const Request& request) { return !results_.contains(request); });
    if (coming_.valid() || next == wanted_.end()) return;
    under_way_ = *next;
    try {
        coming_ = on_new_thread([game = records_.load(next->id).game,
                                 aim = next->aim]() -> std::optional<GradedGame> {
            const std::optional<PersonalReview> review = review_personally(game, aim);
            if (!review) return std::nullopt;
            return GradedGame{review->graded.accuracy, review->themes, pick_puzzles(game, *review)};
        });
    } catch (const text::Error&) {
        // One damaged or deleted game must not hold up the others.
        results_[under_way_];
    }
}

void GameGrader::finish() {
    for (tick(); busy(); tick())
        if (coming_.valid()) coming_.wait();
}

std::size_t GameGrader::count_done() const {
    return std::ranges::count_if(
        wanted_, [&](const Request& request) { return results_.contains(request); });
}

const GradedGame* GameGrader::result(const Request& request) const {
    const auto found = results_.find(request);
    return found == results_.end() || !found->second ? nullptr : &*found->second;
}

} // namespace app
