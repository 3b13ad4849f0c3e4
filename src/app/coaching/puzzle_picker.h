#pragma once

#include "app/coaching/personal_review.h"
#include "store/practice.h"

// Which positions make good puzzles.
namespace app {

// The costliest errors that have one clear answer and a theme, from different stretches of the
// game. At least half of them have three or more empty cells.
std::vector<store::Puzzle> pick_puzzles(const game::Game& game, const PersonalReview& review,
                                        std::optional<Theme> theme = {});

// A game of the model player, which ends if it makes the aim.
game::Game model_game(core::Exponent aim, core::Generator& generator);

// Such puzzles from games of the model player, until there are this many or the search has gone on
// too long.
std::vector<store::Puzzle> model_puzzles(core::Exponent aim, std::optional<Theme> theme,
                                         std::size_t count, std::uint64_t seed,
                                         const engine::Cancellation& cancellation);

// A puzzle of an older release is asked with the aim that a hint would have.
Question question_of(const store::Puzzle& puzzle);

// Nothing for a puzzle of an older release.
std::optional<Theme> theme_of(const store::Puzzle& puzzle);

} // namespace app
