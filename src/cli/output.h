#pragma once

#include "engine/advice.h"
#include "game/game.h"
#include "text/json.h"

namespace cli {

// Flushed. Throws a text::Error if standard output cannot take it.
void print(std::string_view bytes);
inline void print_line(const std::string& line) {
    print(line + "\n");
}

// One line on standard error.
void complain(std::string_view message);

text::Json state_json(const game::Game& game);
std::string state_text(const game::Game& game);

void add_chances(text::Json& reply, const engine::Advice& advice);
void add_advice(text::Json& reply, const engine::Advice& advice);
std::string advice_text(const engine::Advice& advice);

} // namespace cli
