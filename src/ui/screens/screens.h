#pragma once

#include "app/exports.h"
#include "app/puzzles.h"
#include "app/records.h"
#include "app/roster.h"
#include "engine/exact/solutions.h"
#include "ui/window/window.h"

// How to open each screen, for Routing. Each lives in the file of its name.
namespace ui {

struct PlayParts {
    app::OpenGames& open_games;
    app::Records& records;
    const app::Exports& exports;
    engine::Solutions& solutions;
};

enum class HelpPage : std::uint8_t { usual, coach };

void open_welcome(Window& window);
void open_main_menu(Window& window, app::OpenGames& open_games, app::Records& records);
void open_new_game(Window& window, app::OpenGames& open_games);
void open_play(Window& window, const PlayParts& parts);
void open_help(Window& window, HelpPage page);
void open_history(Window& window, app::OpenGames& open_games, app::Records& records,
                  const app::Exports& exports);
void open_leaderboards(Window& window, app::Records& records);
void open_statistics(Window& window, app::Records& records);
void open_players(Window& window, app::Roster& roster);
void open_settings(Window& window);
void open_key_bindings(Window& window);
void open_replay(Window& window, app::OpenGames& open_games, engine::Solutions& solutions,
                 game::Record record, std::string note);
void open_review(Window& window, app::OpenGames& open_games, app::Puzzles& puzzles,
                 engine::Solutions& solutions, game::Record record);
void open_practice(Window& window, app::Puzzles& puzzles, const store::Player& player);
void open_puzzles(Window& window, engine::Solutions& solutions, app::Puzzles& puzzles,
                  const store::Player& player);
void open_retry(Window& window, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number);
void open_lessons(Window& window, engine::Solutions& solutions);
void open_editor(Window& window, engine::Solutions& solutions);

} // namespace ui
