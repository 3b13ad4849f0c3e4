#include "coach/aim.h"

#include <algorithm>

namespace coach {

std::optional<core::Exponent> aim_for(AimChoice choice, core::Exponent largest,
                                      std::optional<core::Exponent> next_tile) {
    if (choice >= AimChoice::first_tile)
        return smallest_aim + static_cast<int>(choice) - static_cast<int>(AimChoice::first_tile);
    if (choice == AimChoice::off || !next_tile) return std::nullopt;
    return std::max<core::Exponent>(largest + 1, *next_tile);
}

std::optional<core::Exponent> next_tile_after(std::span<const core::Exponent> largest_tiles) {
    constexpr core::Exponent usual = 10;
    if (largest_tiles.size() < fewest_games_for_next_tile) return usual;
    for (core::Exponent aim = smallest_aim; aim <= largest_aim; ++aim)
        if (5 * std::ranges::count_if(largest_tiles,
                                      [&](core::Exponent tile) { return tile >= aim; }) <
            3 * std::ssize(largest_tiles))
            return aim;
    return std::nullopt;
}

} // namespace coach
