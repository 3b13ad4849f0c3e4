#pragma once

#include "coach/hint.h"
#include "coach/review.h"
#include "game/puzzle.h"

// Which positions make good puzzles, and when a puzzle is done with.
namespace coach {

// The costliest errors that have one clear answer and a topic, from different stretches of the
// game. At least half of them have three or more empty cells.
std::vector<game::Puzzle> pick_puzzles(const game::Game& game, const Review& review,
                                       std::optional<Topic> topic = {});

// A game of the model player, which ends if it makes the aim.
game::Game model_game(core::Exponent aim, core::Generator& generator);

// Such puzzles from games of the model player, until there are this many or the search has gone on
// too long.
std::vector<game::Puzzle> model_puzzles(core::Exponent aim, std::optional<Topic> topic,
                                        std::size_t count, std::uint64_t seed,
                                        const engine::Cancellation& cancellation);

HintRequest request_of(const game::Puzzle& puzzle);
std::optional<Topic> topic_of(const game::Puzzle& puzzle);

// Counts an answer, and says whether the puzzle is retired: when it is solved or, once it has been
// missed, when it is solved twice in a row.
bool count_answer(game::Puzzle& puzzle, bool solved);

} // namespace coach
