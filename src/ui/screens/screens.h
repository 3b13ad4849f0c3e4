#pragma once

#include "app/records.h"
#include "app/roster.h"
#include "engine/exact/solutions.h"
#include "ui/stage/stage.h"

// How to open each screen, for Routing. Each lives in the file of its name.
namespace ui {

void open_welcome(Stage& stage);
void open_main_menu(Stage& stage, app::Desk& desk, app::Records& records);
void open_new_game(Stage& stage, app::Desk& desk);
void open_play(Stage& stage, app::Desk& desk, app::Records& records, engine::Solutions& solutions);
void open_help(Stage& stage);
void open_history(Stage& stage, app::Desk& desk, app::Records& records);
void open_leaderboards(Stage& stage, app::Records& records);
void open_statistics(Stage& stage, app::Records& records);
void open_players(Stage& stage, app::Roster& roster);
void open_settings(Stage& stage);
void open_key_bindings(Stage& stage);
void open_replay(Stage& stage, app::Desk& desk, game::Record record);
void open_review(Stage& stage, app::Desk& desk, engine::Solutions& solutions, game::Game game);

} // namespace ui
