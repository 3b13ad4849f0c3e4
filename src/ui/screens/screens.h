#pragma once

#include "app/program.h"
#include "engine/exact/solutions.h"
#include "ui/window/window.h"

// How to open each screen, for Routing.
namespace ui {

struct PlayParts {
    app::OpenGames& open_games;
    app::Records& records;
    const app::Exports& exports;
    engine::Solutions& solutions;
};

enum class HelpPage : std::uint8_t { usual, coach };

void open_welcome(Window& window);
void open_main_menu(Window& window, app::OpenGames& open_games, app::Records& records,
                    app::Practice& practice);
void open_new_game(Window& window, app::OpenGames& open_games);
void open_play(Window& window, const PlayParts& parts);
void open_help(Window& window, HelpPage page);
void open_history(Window& window, app::OpenGames& open_games, app::Records& records,
                  app::GameGrader& grader, const app::Exports& exports);
void ask_where_to_back_up(Window& window, app::Program& program);
void ask_what_to_restore(Window& window, app::Program& program);
void open_leaderboards(Window& window, app::Records& records);
void open_statistics(Window& window, app::Records& records, app::Practice& practice,
                     app::GameGrader& grader);
void open_players(Window& window, app::Roster& roster);
void open_settings(Window& window);
void open_key_bindings(Window& window);
void open_replay(Window& window, app::OpenGames& open_games, engine::Solutions& solutions,
                 game::Record record, std::string note);
void open_review(Window& window, app::OpenGames& open_games, engine::Solutions& solutions,
                 game::Record record);
void open_learn_menu(Window& window, app::Practice& practice);
void open_course(Window& window, app::Practice& practice);
void open_records_menu(Window& window);
void open_puzzles(Window& window, engine::Solutions& solutions, app::Practice& practice,
                  app::Records& records, app::GameGrader& grader, std::optional<app::Theme> theme);
void open_retry(Window& window, engine::Solutions& solutions, const app::Question& question,
                std::size_t number);
void open_lesson(Window& window, engine::Solutions& solutions, app::Practice& practice,
                 const app::Lesson& lesson);

// With no position given, it opens on the one that was last set up.
void open_editor(Window& window, engine::Solutions& solutions, app::Practice& practice,
                 const std::optional<store::SetUp>& position);

} // namespace ui
