#pragma once

#include "game/board_text.h"
#include "game/setup.h"

#include <string>
#include <string_view>

// Rules and moves as people type them. Each parser throws a text::Error that names the
// cause.
namespace game {

// Nothing unless the digits are a power of two in this range.
std::optional<core::Exponent> exponent_of(std::string_view digits, core::Exponent smallest,
                                          core::Exponent largest);

core::Size parse_size(std::string_view written);
int parse_four_chance(std::string_view written);
core::Exponent parse_goal(std::string_view written);
std::uint64_t parse_seed(std::string_view written);

std::string size_text(core::Size size);
std::string tile_text(core::Exponent tile);

// "d2": the column from the left, then the row from the top.
std::string cell_text(core::Size size, core::Cell cell);

// In English, for JSON and commands; they are also marked for translation.
const char* direction_name(core::Direction direction);

} // namespace game
