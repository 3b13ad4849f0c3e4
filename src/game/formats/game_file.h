#pragma once

#include "game/game.h"

#include <string>
#include <string_view>

namespace game {

constexpr std::size_t largest_game_file = std::size_t{64} << 20;
constexpr std::size_t most_moves_in_a_file = 5'000'000;

// A game with what a file says about it.
struct Record {
    Game game;
    std::string player;
    std::optional<text::Date> date;
};

enum class Format : std::uint8_t { record, verse };

// Tells the format and the encoding from the content, and checks every move. If the file has no
// seed, `spare_seed` deals the spawns of any further moves. Throws text::Error.
Record read_game(std::string_view bytes, std::uint64_t spare_seed);

// The moves up to the cursor. Throws text::Error if the format cannot hold the game.
std::string write_game(const Record& record, Format format);

} // namespace game
