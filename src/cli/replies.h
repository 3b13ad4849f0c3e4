#pragma once

#include "engine/judge.h"
#include "game/game.h"
#include "text/json.h"

// The parts of replies that several commands share.
namespace cli {

text::Json tiles_json(const std::vector<core::Exponent>& tiles);
text::Json state_json(const game::Game& game);

void add_chances(text::Json& reply, core::Exponent target, engine::Chances kind,
                 const engine::ByMove<double>& chances);
void add_advice(text::Json& reply, const engine::Advice& advice);
std::string advice_text(const engine::Question& question, const engine::Advice& advice);

} // namespace cli
