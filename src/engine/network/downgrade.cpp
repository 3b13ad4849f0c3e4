#include "engine/network/downgrade.h"

#include "core/slide.h"

namespace engine {
namespace {

double survival_after(const core::Board& afterstate, const Question& question, int spawns) {
    if (spawns == 0 || core::largest_tile(afterstate) >= question.target()) return 1;
    double total = 0;
    for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            if (afterstate.cells[cell] != 0) continue;
            core::Board board = afterstate;
            board.cells[cell] = tile;
            double best = 0;
            for (const core::Direction direction : core::directions)
                if (const core::Slide slide = core::slide(board, direction);
                    slide.moved && best < 1)
                    best = std::max(best, survival_after(slide.board, question, spawns - 1));
            total += core::spawn_percent(tile, question.rules.four_chance) * best;
        }
    return total / (100 * core::empty_count(afterstate));
}

} // namespace

std::optional<core::Board> downgraded(core::Board board, core::Exponent final_tile) {
    while (core::largest_tile(board) >= final_tile) {
        core::Exponent gap = core::largest_tile(board);
        while (gap > 0 && std::ranges::find(board.cells, gap) != board.cells.end())
            --gap;
        if (gap == 0) return std::nullopt;
        for (core::Exponent& tile : board.cells)
            if (tile > gap) --tile;
    }
    return board;
}

ByMove<double> survival_chances(const Question& question, const core::Board& halved) {
    const auto is_below_16 = [](core::Exponent tile) { return tile < 4; };
    if (std::ranges::count_if(halved.cells, is_below_16) ==
        std::ranges::count_if(question.board.cells, is_below_16))
        return {};
    ByMove<double> chances;
    for (const core::Direction direction : core::directions)
        if (const core::Slide slide = core::slide(question.board, direction); slide.moved)
            chances[direction] = survival_after(slide.board, question, 4);
    return chances;
}

} // namespace engine
