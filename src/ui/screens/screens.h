#pragma once

#include "app/exports.h"
#include "app/puzzles.h"
#include "app/records.h"
#include "app/roster.h"
#include "engine/exact/solutions.h"
#include "ui/stage/stage.h"

// How to open each screen, for Routing. Each lives in the file of its name.
namespace ui {

struct PlayParts {
    app::Desk& desk;
    app::Records& records;
    const app::Exports& exports;
    engine::Solutions& solutions;
};

enum class HelpPage : std::uint8_t { usual, coach };

void open_welcome(Stage& stage);
void open_main_menu(Stage& stage, app::Desk& desk, app::Records& records);
void open_new_game(Stage& stage, app::Desk& desk);
void open_play(Stage& stage, const PlayParts& parts);
void open_help(Stage& stage, HelpPage page);
void open_history(Stage& stage, app::Desk& desk, app::Records& records,
                  const app::Exports& exports);
void open_leaderboards(Stage& stage, app::Records& records);
void open_statistics(Stage& stage, app::Records& records);
void open_players(Stage& stage, app::Roster& roster);
void open_settings(Stage& stage);
void open_key_bindings(Stage& stage);
void open_replay(Stage& stage, app::Desk& desk, engine::Solutions& solutions, game::Record record);
void open_review(Stage& stage, app::Desk& desk, app::Puzzles& puzzles, engine::Solutions& solutions,
                 game::Record record);
void open_practice(Stage& stage, app::Puzzles& puzzles, const store::Player& player);
void open_puzzles(Stage& stage, engine::Solutions& solutions, app::Puzzles& puzzles,
                  const store::Player& player);
void open_retry(Stage& stage, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number);
void open_lessons(Stage& stage, engine::Solutions& solutions);
void open_editor(Stage& stage, engine::Solutions& solutions);

} // namespace ui
