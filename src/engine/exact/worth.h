#pragma once

#include "engine/exact/small_board.h"

#include <algorithm>
#include <bit>
#include <map>
#include <vector>

namespace engine {

// The result of best play from a board between its slide and its spawn.
struct Worth {
    static constexpr std::uint32_t certain = 1U << 30;

    std::uint32_t chance = 0; // of making the board's own target
    float points = 0;         // still to come, over the rest of the game
};

// The highest chance decides. Among chances that only rounding sets apart, the points do.
inline std::size_t best_of(std::span<const Worth> moves) {
    constexpr std::uint32_t rounding = 16;
    std::uint32_t highest = 0;
#pragma GCC unroll 4
    for (const Worth& move : moves)
        highest = std::max(highest, move.chance);
    // Without a branch: points are never negative, so their bits sort as they do.
    std::uint64_t best = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::uint64_t contends = moves[index].chance + rounding >= highest ? 1 : 0;
        const std::uint64_t points = std::bit_cast<std::uint32_t>(moves[index].points);
        best = std::max(best, contends << 40 | points << 8 | (0xff - index));
    }
    return 0xff - (best & 0xff);
}

struct Solved {
    Key key = 0;
    Worth worth;
};

// Positions that share a tile sum, in the order of their keys.
using SolvedLayer = std::vector<Solved>;
using SolvedLayers = std::map<std::uint64_t, SolvedLayer>;

inline const Worth* find_in(const SolvedLayer& layer, Key key) {
    const auto found = std::ranges::lower_bound(layer, key, {}, &Solved::key);
    return found != layer.end() && found->key == key ? &found->worth : nullptr;
}

// Only two layers in twelve are kept. A spawn cannot jump both, so any other position is a short
// solve away from them.
constexpr bool is_kept_layer(std::uint64_t sum) {
    return sum % 24 < 4;
}

} // namespace engine
