#pragma once

#include "store/players.h"

// What may be a player's name, and when two are the same.
namespace app {

constexpr std::size_t longest_name = 20;

// The name without surrounding spaces. Throws a text::Error if no player may have it.
std::string valid_name(std::string_view typed);

// Whatever its case and composition. An older store may hold several such, so the closest wins.
std::optional<store::Player> player_called(const std::vector<store::Player>& players,
                                           std::string_view name);

} // namespace app
