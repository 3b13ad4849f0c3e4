#pragma once

#include "core/board.h"

#include <optional>
#include <string>
#include <string_view>

// Boards as people type them and programs print them.
namespace game {

constexpr core::Exponent largest_typed_tile = 30;

// Far more than any board needs, however generously spaced.
constexpr std::size_t longest_board_text = 16'384;

// `shape` cuts up one flat list, and decides between two readings; without it, the square board is
// meant. Both throw a text::Error that names the cause.
core::Board parse_board(std::string_view written, std::optional<core::Size> shape = std::nullopt);

// A board that a game can begin from.
core::Board parse_start(std::string_view written, std::optional<core::Size> shape = std::nullopt);

std::string board_text(const core::Board& board);

} // namespace game
