#pragma once

#include "app/coaching/verdict.h"
#include "app/words/coach_words.h"

// What the coach says of a whole game.
namespace app {

// Why the game ended, in one or two sentences.
std::vector<std::string> verdict_sentences(const game::Game& game, const GameReview& review);

// The same in a few words, for the notice that a game is over.
std::string short_verdict_text(const game::Game& game, const PersonalReview& review);

std::string accuracy_text(const engine::Review& review);
std::string error_counts(const engine::Review& review);

// "Work on: The corner". Empty if no error has a theme.
std::string main_theme_text(const GameReview& review);

} // namespace app
