#pragma once

#include "core/board.h"

#include <algorithm>
#include <bit>
#include <string_view>

// The shape of a risk network, shared by the trainer and the player. docs/engine.md explains it.
namespace engine {

// Cells in hexadecimal, row by row.
using Tuples = std::array<std::string_view, 4>;

constexpr std::uint32_t power(std::uint32_t base, int exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

// Where the weights for boards of one tile sum lie.
struct Banks {
    std::uint32_t progress, order, near;
};

struct Layout {
    core::Size size;
    core::Exponent wall;   // the near tuples read this tile and all larger ones alike
    core::Exponent summit; // making this tile ends the risk
    int roomy_walls;       // up to this many walls, a stage is an easy one
    int near_banks;        // with two, the tightest stage has its own
    Tuples near, order;

    static constexpr int tightness_count = 4;
    static constexpr std::uint32_t sum_per_step = 16;
    // A stage starts a little late, once the merges that make its newest wall are done.
    static constexpr std::uint32_t stage_delay = 64;

    [[nodiscard]] constexpr std::uint32_t stage_count() const { return 1U << (summit - wall); }

    // In binary, a stage's number lists its walls. These three go on past what a network knows.
    [[nodiscard]] constexpr std::uint64_t any_stage_of(std::uint64_t sum) const {
        return (std::max<std::uint64_t>(sum, stage_delay) - stage_delay) >> wall;
    }
    [[nodiscard]] constexpr std::uint64_t end_of(std::uint64_t stage) const {
        return ((stage + 1) << wall) + stage_delay;
    }
    [[nodiscard]] constexpr int crowding_of(std::uint64_t stage) const {
        return std::max(std::popcount(stage) - roomy_walls, 0);
    }

    [[nodiscard]] constexpr std::uint32_t stage_of(std::uint32_t sum) const {
        return std::min(static_cast<std::uint32_t>(any_stage_of(sum)), stage_count() - 1);
    }
    [[nodiscard]] constexpr int tightness_of(std::uint64_t stage) const {
        return std::min(crowding_of(stage), tightness_count - 1);
    }

    [[nodiscard]] constexpr std::uint32_t progress_size() const {
        return ((1U << summit) + (1U << wall)) / sum_per_step;
    }
    [[nodiscard]] constexpr std::uint32_t order_size() const { return 4 * power(summit, 4); }
    [[nodiscard]] constexpr std::uint32_t near_size() const {
        return 4 * power(wall + 1, static_cast<int>(near[0].size()));
    }
    [[nodiscard]] constexpr std::uint32_t near_start() const {
        return progress_size() + (tightness_of(stage_count() - 1) + 1) * order_size();
    }
    [[nodiscard]] constexpr std::uint32_t weight_count() const {
        return near_start() + near_banks * near_size();
    }

    [[nodiscard]] constexpr Banks banks_for(std::uint32_t sum) const {
        const int tightness = tightness_of(stage_of(sum));
        const bool own_bank = near_banks > 1 && tightness == tightness_count - 1;
        return {std::min(sum / sum_per_step, progress_size() - 1),
                progress_size() + tightness * order_size(),
                near_start() + (own_bank ? near_size() : 0)};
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
