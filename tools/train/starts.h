#pragma once

#include "core/spawn.h"
#include "learner.h"

#include <vector>

namespace train {

inline Afterstate with_spawn(const Afterstate& afterstate, int rows, core::Generator& generator) {
    engine::Packed empties = engine::empty_cells(afterstate.board, rows);
    const std::uint64_t drawn = core::draw(generator);
    for (auto skip = (drawn >> 32) * std::popcount(empties) >> 32; skip > 0; --skip)
        empties &= empties - 1;
    const unsigned tile = (drawn & 0xffffffff) % 100 < core::classic_four_chance ? 2 : 1;
    return {afterstate.board | engine::Packed{tile} << std::countr_zero(empties),
            afterstate.sum + (1U << tile)};
}

// Where episodes begin: at the start of a stage, and most often of a crowded one.
template <const engine::Layout& layout>
class Starts {
public:
    void remember(const Afterstate& afterstate) {
        Pool& pool = pools_[layout.stage_of(afterstate.sum)];
        pool.boards[pool.count++ % pool.boards.size()] = afterstate.board;
    }

    // Each step of crowding makes a stage `focus` times as likely.
    Afterstate pick(int focus, float made_up_share, core::Generator& generator) const {
        std::array<std::uint64_t, layout.stage_count()> bounds{};
        std::uint64_t total = 0;
        for (std::uint32_t stage = 0; stage < bounds.size(); ++stage)
            bounds[stage] = total += engine::power(focus, layout.crowding_of(stage));
        const auto stage = static_cast<std::uint32_t>(
            std::ranges::upper_bound(bounds, core::draw(generator) % total) - bounds.begin());
        return in_stage(stage, made_up_share, generator);
    }

    // A board such as people ask about: an early one, spoilt by random moves.
    Afterstate untidy(core::Generator& generator) const {
        const auto stage =
            static_cast<std::uint32_t>(core::draw(generator) % (2U << core::draw(generator) % 4));
        std::vector path{in_stage(stage, 0, generator)};
        for (auto moves = 1 + core::draw(generator) % 150; moves > 0; --moves) {
            const Afterstate position = with_spawn(path.back(), layout.size.rows, generator);
            std::array slides =
                engine::RowTable::instance().slides(position.board, layout.size.rows);
            const auto legal =
                std::remove(slides.begin(), slides.end(), position.board) - slides.begin();
            if (legal == 0) break;
            path.push_back({slides[core::draw(generator) % legal], position.sum});
        }
        return path[path.size() - 1 -
                    core::draw(generator) % std::min<std::size_t>(path.size(), 12)];
    }

private:
    struct Pool {
        std::array<engine::Packed, 1000> boards;
        std::uint64_t count;
    };

    Afterstate in_stage(std::uint32_t stage, float made_up_share,
                        core::Generator& generator) const {
        const Pool& pool = pools_[stage];
        if (pool.count == 0 ||
            static_cast<float>(core::draw(generator) % 1000) < 1000 * made_up_share)
            return made_up(stage, generator);
        const engine::Packed board =
            pool.boards[core::draw(generator) %
                        std::min<std::uint64_t>(pool.count, pool.boards.size())];
        return {board,
                static_cast<std::uint32_t>(core::tile_sum(engine::unpack(board, layout.size)))};
    }

    // The stage's large tiles, largest first, along an edge and on into the next row.
    static Afterstate made_up(std::uint32_t stage, core::Generator& generator) {
        constexpr std::array<std::array<int, 7>, 2> windings{
            {{0, 1, 2, 3, 7, 6, 5}, {0, 1, 2, 3, 4, 5, 6}}};
        const std::array<int, 7>& cells = windings[core::draw(generator) % windings.size()];
        Afterstate afterstate{0, stage << layout.large_tile};
        std::size_t placed = 0;
        for (int tile = layout.final_tile - 1; tile >= layout.large_tile; --tile)
            if ((afterstate.sum >> tile & 1) != 0)
                afterstate.board |= static_cast<engine::Packed>(tile) << (4 * cells[placed++]);
        // Enough small tiles to be inside the stage.
        if (stage > 0) {
            afterstate.board |= engine::Packed{6} << (4 * cells[placed]);
            afterstate.sum += 64;
        }
        return with_spawn(afterstate, layout.size.rows, generator);
    }

    std::array<Pool, layout.stage_count()> pools_{};
};

} // namespace train
