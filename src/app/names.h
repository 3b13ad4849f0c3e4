#pragma once

#include <string>
#include <string_view>

// What may be a player's name.
namespace app {

constexpr std::size_t longest_name = 20;

// The name without surrounding spaces. Throws a text::Error if no player may have it.
std::string valid_name(std::string_view typed);

} // namespace app
