#pragma once

#include "store/listings.h"
#include "ui/stage/context.h"

// How to open each screen. Each lives in the file of its name.
namespace ui {

void open_welcome(Context& context);
void open_main_menu(Context& context);
void open_new_game(Context& context);
void open_help(Context& context);
void open_history(Context& context);
void open_leaderboards(Context& context);
void open_statistics(Context& context);
void open_players(Context& context);
void open_settings(Context& context);
void open_key_bindings(Context& context);
void open_replay(Context& context, game::Record record);
void open_review(Context& context, game::Game game);

// Shows the context's session, with only the main menu beneath.
void open_play(Context& context);

struct Choice {
    std::string label;
    std::function<void()> choose;
    char32_t shortcut = 0;
};

void open_choice(Context& context, std::string question, std::vector<Choice> choices);

enum class Answer : std::uint8_t { yes, no };

// Select no where yes cannot be taken back.
void open_question(Context& context, std::string question, std::function<void()> on_yes,
                   Answer selected = Answer::yes);

struct Prompt {
    std::string title;
    std::string explanation;
    std::size_t longest;
    std::function<void(const std::string&)> submit; // a text::Error keeps the prompt open
    bool masked = false;
};

void open_prompt(Context& context, Prompt prompt);

} // namespace ui
