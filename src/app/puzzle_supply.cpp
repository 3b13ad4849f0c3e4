#include "app/puzzle_supply.h"

#include "app/coaching/aim.h"
#include "app/coaching/on_new_thread.h"
#include "app/coaching/puzzle_picker.h"
#include "engine/engine_thread.h"
#include "os/system.h"

#include <utility>

namespace app {

PuzzleSupply::PuzzleSupply(Practice& practice, Records& records, GameGrader& grader,
                           std::optional<Theme> theme)
    : practice_(practice), grader_(grader), theme_(theme) {
    // The model players of larger aims make few clear mistakes.
    constexpr core::Exponent largest_model = 11;
    aim_ = std::min(records.next_tile().value_or(largest_model), largest_model);
    constexpr std::size_t most_games = 20;
    const std::vector<store::Summary> games =
        records.classic_games(store::Played::in_any_way, most_games);
    for (const store::Summary& game : games)
        // The game that is still being played may yet get another aim, and so other puzzles.
        if (const auto request = GameGrader::request_for(game);
            request && (game.over || &game != games.data()))
            own_games_.push_back(*request);
    // The puzzles that are added last are asked first.
    std::ranges::reverse(own_games_);
    grader_.want(own_games_);
}

void PuzzleSupply::tick() {
    grader_.tick();
    if (!grader_.busy())
        for (const GameGrader::Request& request : std::exchange(own_games_, {}))
            if (const GradedGame* graded = grader_.result(request))
                practice_.add_puzzles(graded->puzzles, store::QueueEnd::front);
    if (engine::is_ready(from_model_))
        practice_.add_puzzles(from_model_.get(), store::QueueEnd::back);
}

std::optional<store::Puzzle> PuzzleSupply::next() {
    if (!own_games_.empty()) return std::nullopt;
    // With this many waiting, a missed puzzle does not come straight back.
    constexpr std::size_t enough = 4;
    const std::vector<store::Puzzle> queue = practice_.puzzles(theme_);
    if (queue.size() < enough && !from_model_.valid())
        from_model_ = on_new_thread([this, count = queue.empty() ? 1 : enough - queue.size()] {
            return model_puzzles(aim_, theme_, count, os::entropy(), cancellation_);
        });
    return queue.empty() ? std::nullopt : std::optional(queue.front());
}

} // namespace app
