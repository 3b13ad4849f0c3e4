#pragma once

#include "app/records.h"

// How rules, dates and moves are named on screen and in the shell's tables.
namespace app {

std::string odds_label(const game::Rules& rules);
std::string rules_label(const game::Rules& rules);
std::string leaderboard_label(const store::Leaderboard& leaderboard);

// The local date or, for a daily game, the date that it goes by everywhere.
std::string date_label(text::Date date, std::optional<std::chrono::sys_days> daily);

// "Next in 5 h".
std::string next_daily_label(std::chrono::seconds wait);
std::string streak_label(int days);

// "86%".
std::string accuracy_label(double accuracy);

std::string state_label(const store::Summary& game);

// Where a game's ranked part ends; empty if it has none.
std::string ranked_part_text(const std::optional<store::Summary>& part);

std::string query_label(const LeaderboardQuery& query);

std::string direction_label(core::Direction direction);

// "← Left".
std::string move_label(core::Direction direction);
char32_t arrow_of(core::Direction direction);

// One after another, leaving out the empty ones.
std::string sentences(std::initializer_list<std::string> parts);

} // namespace app
