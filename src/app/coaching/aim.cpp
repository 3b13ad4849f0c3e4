#include "app/coaching/aim.h"

#include <algorithm>

namespace app {

std::optional<core::Exponent> aim_for(AimChoice choice, const core::Board& board,
                                      std::optional<core::Exponent> next_tile) {
    if (choice >= AimChoice::first_tile)
        return engine::smallest_aim + static_cast<int>(choice) -
               static_cast<int>(AimChoice::first_tile);
    if (choice == AimChoice::off || !next_tile) return std::nullopt;
    return std::max<core::Exponent>(core::largest_tile(board) + 1, *next_tile);
}

std::optional<core::Exponent> next_tile_after(std::span<const core::Exponent> largest_tiles) {
    constexpr core::Exponent usual = 10;
    if (largest_tiles.size() < fewest_games_for_next_tile) return usual;
    for (core::Exponent aim = engine::smallest_aim; aim <= engine::largest_aim; ++aim)
        if (5 * std::ranges::count_if(largest_tiles,
                                      [&](core::Exponent tile) { return tile >= aim; }) <
            3 * std::ssize(largest_tiles))
            return aim;
    return std::nullopt;
}

} // namespace app
