#pragma once

#include "store/listings.h"
#include "ui/stage/context.h"

// The ways into a game. Each ends on the game screen, or throws a text::Error that says why not.
namespace ui {

void start_game(Context& context, game::Game game);
void start_dealt_game(Context& context, const game::Rules& rules);

// Goes on with today's attempt if there is an unfinished one.
void start_daily_game(Context& context);

void continue_game(Context& context, store::GameId id);
void continue_latest_game(Context& context);

// Asks first if that leaves a game unfinished.
void restart_game(Context& context, const game::Rules& rules, bool unfinished);

// An assisted copy of the game, up to this move.
void play_from(Context& context, game::Game game, std::size_t moves);

store::StoredGame load_listed_game(Context& context, store::GameId id);

} // namespace ui
