#pragma once

#include "engine/expectimax.h"

namespace engine {

// A board of any size as the search sees it. Values rate how tidy the board is: the one that the
// search starts from is worth `par`, and a lost one 0.
class GeneralModel {
public:
    using Position = core::Board;

    static constexpr Value par = 100'000;

    explicit GeneralModel(const core::Board& root);

    [[nodiscard]] Options<core::Board> options(const core::Board& board) const;

    template <typename Visit>
    static void for_each_spawn(const core::Board& afterstate, Visit visit) {
        // On an open board an even sample of the cells says as much as all of them.
        constexpr int most_cells_tried = 8;
        const int stride =
            (core::empty_count(afterstate) + most_cells_tried - 1) / most_cells_tried;
        int seen = 0;
        for (int cell = 0; cell < core::cell_count(afterstate.size); ++cell) {
            if (afterstate.cells[cell] != 0 || seen++ % stride != 0) continue;
            core::Board with_two = afterstate;
            core::Board with_four = afterstate;
            with_two.cells[cell] = 1;
            with_four.cells[cell] = 2;
            visit(with_two, with_four);
        }
    }

    static std::uint64_t key(const core::Board& afterstate);

    // One evaluation's time, in evaluations of the network.
    [[nodiscard]] int cost() const { return cost_; }
    static Value margin(int /*depth*/) { return 3'000; }
    static Value root_margin(int depth) { return 20'000 / depth; }

private:
    std::int64_t root_disorder_;
    std::int64_t fatal_disorder_;
    int cost_;
};

} // namespace engine
