#pragma once

#include "engine/heuristic/cache.h"
#include "engine/judge/judge.h"

namespace engine {

// In units of about 25 ns of rating boards.
struct Budget {
    std::int64_t deepen_below; // another ply starts only while less has been spent
    std::int64_t abandon_at;   // an unfinished ply is thrown away here
};

// Expectimax on tidiness, in whole numbers, deepened ply by ply.
class Expectimax {
public:
    enum class Purpose : std::uint8_t {
        choose, // moves are dropped once they are clearly worse
        weigh,  // every move is searched to one depth
    };

    Expectimax(const Question& question, Purpose purpose, Cache& cache);

    ByMove<Value> search();

private:
    struct Option {
        core::Board afterstate;
        core::Direction direction;
        Value value;
    };
    struct Options {
        std::array<Option, 4> items;
        int count = 0;

        auto begin() { return items.begin(); }
        auto end() { return items.begin() + count; }
        [[nodiscard]] Value best_value() const;
    };

    [[nodiscard]] Options options_on(const core::Board& board) const;
    Value value_of(const core::Board& afterstate, int depth);
    Value best_reply(core::Board board, core::Cell cell, core::Exponent tile, int depth);

    const Question& question_;
    Purpose purpose_;
    Tidiness tidiness_;
    int rating_cost_;
    Cache& cache_;
    Budget budget_;
    std::int64_t spent_ = 0;
};

} // namespace engine
