#pragma once

#include "core/board.h"

#include <algorithm>
#include <bit>
#include <string_view>

// The layout of a network that rates the risk of losing, shared by the trainer and the player.
// docs/engine.md explains it.
namespace engine {

// Each character is the number of a cell in hexadecimal, counting row by row.
using Tuples = std::array<std::string_view, 4>;

constexpr std::uint32_t power(std::uint32_t base, int exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

// A bank is a table of weights. These are the starts of the three that one tile sum selects.
struct Banks {
    std::uint32_t progress, order, wide;
};

struct Layout {
    core::Size size;
    core::Exponent large_tile; // the wide tuples read this tile and all larger ones alike
    core::Exponent final_tile; // making this tile ends the risk
    int uncrowded_tiles;       // up to this many large tiles, a stage is not crowded
    int wide_banks;            // with two, the most crowded stage has its own wide tuples
    Tuples wide, order;

    static constexpr int crowding_count = 4;
    static constexpr std::uint32_t sum_per_step = 16;
    // A stage is the play between one new large tile and the next. It starts this much later by
    // the tile sum, when the merges that make the tile are done.
    static constexpr std::uint32_t stage_delay = 64;

    [[nodiscard]] constexpr std::uint32_t stage_count() const {
        return 1U << (final_tile - large_tile);
    }

    // The bits of a stage's number are its large tiles. These three also work past the final tile.
    [[nodiscard]] constexpr std::uint64_t any_stage_of(std::uint64_t sum) const {
        return (std::max<std::uint64_t>(sum, stage_delay) - stage_delay) >> large_tile;
    }
    [[nodiscard]] constexpr std::uint64_t end_of(std::uint64_t stage) const {
        return ((stage + 1) << large_tile) + stage_delay;
    }
    [[nodiscard]] constexpr int excess_tiles_in(std::uint64_t stage) const {
        return std::max(std::popcount(stage) - uncrowded_tiles, 0);
    }

    [[nodiscard]] constexpr std::uint32_t stage_of(std::uint32_t sum) const {
        return std::min(static_cast<std::uint32_t>(any_stage_of(sum)), stage_count() - 1);
    }
    [[nodiscard]] constexpr int crowding_of(std::uint64_t stage) const {
        return std::min(excess_tiles_in(stage), crowding_count - 1);
    }

    [[nodiscard]] constexpr std::uint32_t progress_size() const {
        return ((1U << final_tile) + (1U << large_tile)) / sum_per_step;
    }
    [[nodiscard]] constexpr std::uint32_t order_size() const { return 4 * power(final_tile, 4); }
    [[nodiscard]] constexpr std::uint32_t wide_size() const {
        return 4 * power(large_tile + 1, static_cast<int>(wide[0].size()));
    }
    [[nodiscard]] constexpr std::uint32_t wide_start() const {
        return progress_size() + (crowding_of(stage_count() - 1) + 1) * order_size();
    }
    [[nodiscard]] constexpr std::uint32_t weight_count() const {
        return wide_start() + wide_banks * wide_size();
    }

    [[nodiscard]] constexpr Banks banks_for(std::uint32_t sum) const {
        const int crowding = crowding_of(stage_of(sum));
        const bool own_bank = wide_banks > 1 && crowding == crowding_count - 1;
        return {std::min(sum / sum_per_step, progress_size() - 1),
                progress_size() + crowding * order_size(),
                wide_start() + (own_bank ? wide_size() : 0)};
    }

    [[nodiscard]] constexpr int symmetry_count() const { return size.rows == size.columns ? 8 : 4; }
};

inline constexpr Layout layout_4x4{{4, 4},
                                   9,
                                   15,
                                   3,
                                   2,
                                   {"012345", "456789", "012456", "45689a"},
                                   {"0123", "4567", "0145", "1256"}};

inline constexpr Layout layout_3x4{{3, 4},
                                   8,
                                   13,
                                   1,
                                   1,
                                   {"012345", "012456", "014589", "045679"},
                                   {"0123", "0145", "1256", "0481"}};

} // namespace engine
