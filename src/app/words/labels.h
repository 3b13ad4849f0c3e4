#pragma once

#include "engine/review/review.h"
#include "store/listings.h"

// How rules, dates and moves are named on screen and in the shell's tables.
namespace app {

std::string odds_label(int four_chance);
std::string rules_label(core::Size size, int four_chance);
std::string ladder_label(const store::Ladder& ladder);
std::string date_label(text::Date date);
std::string state_label(const store::Summary& game);

std::string grade_counts(const engine::Review& review);

// "← Left".
std::string move_label(core::Direction direction);
char32_t arrow_of(core::Direction direction);

} // namespace app
