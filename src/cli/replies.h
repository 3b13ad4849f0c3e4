#pragma once

#include "app/coaching/hint.h"
#include "text/json.h"

// The parts of replies that several commands share.
namespace cli {

text::Json tiles_json(const std::vector<core::Exponent>& tiles);
text::Json state_json(const game::Game& game);

void add_chances(text::Json& reply, core::Exponent target, engine::Precision precision,
                 const engine::ByMove<double>& chances);
engine::ByMove<double> chances_of(const engine::GradedMove& move);
void add_grade(text::Json& reply, const engine::GradedMove& move);
text::Json personal_grade_json(const engine::GradedMove& move,
                               const std::optional<app::Reason>& reason);

// The hint must have the engine's advice.
void add_hint(text::Json& reply, const app::Hint& hint);
std::string hint_text(const app::Hint& hint, bool saying_whose);

} // namespace cli
