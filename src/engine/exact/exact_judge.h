#pragma once

#include "engine/exact/solutions.h"

namespace engine {

// Perfect play on boards of up to nine cells, at every level.
class ExactJudge final : public Judge {
public:
    static bool suits(const core::Board& board) {
        return core::cell_count(board.size) <= most_solved_cells;
    }

    ExactJudge(Solutions& solutions, const Cancellation& cancellation)
        : solutions_(solutions), cancellation_(cancellation) {}

    Advice advise(const Question& question) override;
    std::optional<core::Direction> choose(const Question& question) override {
        return advise(question).best;
    }

private:
    [[nodiscard]] const Worth* recalled(const core::Board& afterstate) const;

    Solutions& solutions_;
    const Cancellation& cancellation_;
    game::Rules recent_rules_;
    SolvedLayers recent_; // a game's next moves are mostly in its last solve
};

} // namespace engine
