#include "engine/exact.h"

#include "core/slide.h"

#include <cstring>
#include <unordered_map>

namespace engine {
namespace {

class Solver {
public:
    explicit Solver(int four_chance) : four_chance_(four_chance) {}

    Advice advise(const core::Board& board) {
        Advice advice;
        for (const core::Direction direction : core::directions) {
            const core::Slide slide = core::slide(board, direction);
            if (slide.moved)
                advice.values[core::index_of(direction)] =
                    static_cast<double>(slide.points) + points_after(slide.board);
        }
        return advice;
    }

private:
    double points_after(const core::Board& afterstate) {
        std::uint32_t key = 0;
        std::memcpy(&key, afterstate.cells.data(), sizeof key);
        if (const auto known = solved_.find(key); known != solved_.end()) return known->second;
        double total = 0;
        for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell)
            if (afterstate.cells[cell] == 0)
                total += (100 - four_chance_) * points_with(afterstate, cell, 1) +
                         four_chance_ * points_with(afterstate, cell, 2);
        return solved_[key] = total / (100 * core::empty_count(afterstate));
    }

    double points_with(core::Board board, core::Cell cell, core::Exponent tile) {
        board.cells[cell] = tile;
        double best = 0;
        for (const std::optional<double>& value : advise(board).values)
            best = std::max(best, value.value_or(0));
        return best;
    }

    int four_chance_;
    std::unordered_map<std::uint32_t, double> solved_;
};

} // namespace

Advice solve_exactly(const core::Board& board, int four_chance) {
    return Solver(four_chance).advise(board);
}

} // namespace engine
