#pragma once

#include "engine/expectimax.h"
#include "engine/network.h"

#include <optional>

namespace engine {

// The 4x4 board as the search sees it. Values are the points still to come.
class NetworkModel {
public:
    using Position = Packed;

    // The board as the network knows it best, or nothing if it is beyond the network.
    static std::optional<Packed> position_for(const core::Board& board);

    explicit NetworkModel(const Network& network) : network_(network) {}

    [[nodiscard]] Options<Packed> options(Packed board) const {
        Options<Packed> legal;
        const std::array<PackedSlide, 4> slides = rows_.slides(board);
        for (const core::Direction direction : core::directions) {
            const PackedSlide& slide = slides[core::index_of(direction)];
            if (slide.board == board) continue;
            legal.add({slide.board, direction, slide.points,
                       slide.points + std::max(network_.value(slide.board), 1)});
        }
        return legal;
    }

    template <typename Visit>
    static void for_each_spawn(Packed afterstate, Visit visit) {
        for (Packed empties = empty_cells(afterstate); empties != 0; empties &= empties - 1) {
            const Packed two = empties & (~empties + 1);
            visit(afterstate | two, afterstate | two << 1);
        }
    }

    static std::uint64_t key(Packed afterstate) { return afterstate; }
    static int cost() { return 1; }
    static Value margin(int /*depth*/) { return 3'000; }
    static Value root_margin(int depth) { return 24'000 / depth; }

private:
    const Network& network_;
    const RowTable& rows_ = RowTable::instance();
};

} // namespace engine
