#pragma once

#include "app/words/coach_words.h"
#include "coach/verdict.h"

// What the coach says of a whole game.
namespace app {

// Why the game ended, in one or two sentences.
std::vector<std::string> verdict_sentences(const game::Game& game, const coach::Review& review);

// The same in a few words, for the notice that a game is over.
std::string short_verdict_text(const game::Game& game, const coach::Review& review);

std::string accuracy_text(const coach::Review& review);
std::string error_counts(const coach::Review& review);

// "Work on: The corner". Empty if no error has a topic.
std::string main_topic_text(const coach::Review& review);

} // namespace app
