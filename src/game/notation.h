#pragma once

#include "game/setup.h"

#include <string>
#include <string_view>

// Boards, rules and moves as people type them. Each parser throws a text::Error that names the
// cause.
namespace game {

constexpr core::Exponent largest_typed_tile = 30;

core::Board parse_board(std::string_view written);

// A board that a game can begin from.
core::Board parse_start(std::string_view written);

core::Size parse_size(std::string_view written);
int parse_four_chance(std::string_view written);
core::Exponent parse_goal(std::string_view written);
std::uint64_t parse_seed(std::string_view written);

std::string board_text(const core::Board& board);
std::string size_text(core::Size size);
std::string tile_text(core::Exponent tile);

// "d2": the column from the left, then the row from the top.
std::string cell_text(core::Size size, core::Cell cell);

// In English, for JSON and commands; they are also marked for translation.
const char* direction_name(core::Direction direction);

} // namespace game
