#pragma once

#include "cli/invocation.h"

namespace cli {

// Runs the program, and returns its exit status.
int run(std::vector<std::string> arguments);

// The game that the options ask for; nothing if they ask for no new game.
std::optional<game::Game> requested_game(const Invocation& invocation);

void play_on_screen(Invocation& invocation);
void replay_on_screen(Invocation& invocation);
void play_in_lines(Invocation& invocation);

void check_game(Invocation& invocation);
void list_games(Invocation& invocation);
void list_scores(Invocation& invocation);
void export_game(Invocation& invocation);
void import_game(Invocation& invocation);

void give_hint(Invocation& invocation);
void review_game(Invocation& invocation);
void run_bench(Invocation& invocation);

} // namespace cli
