#pragma once

#include "core/board.h"
#include "engine/cache.h"
#include "engine/level.h"

#include <algorithm>
#include <atomic>

namespace engine {

// A legal move: the board before its spawn, and what it is thought to be worth.
template <typename Position>
struct Option {
    Position afterstate;
    core::Direction direction;
    Value points;
    Value value; // the points included
};

template <typename Position>
struct Options {
    std::array<Option<Position>, 4> items;
    int count = 0;

    void add(const Option<Position>& option) { items[count++] = option; }
    auto begin() { return items.begin(); }
    auto end() { return items.begin() + count; }

    // A lost position is worth 0, and any other at least 1.
    [[nodiscard]] Value best_value() const {
        Value best = 0;
        for (int index = 0; index < count; ++index)
            best = std::max(best, items[index].value);
        return best;
    }
};

enum class Purpose : std::uint8_t {
    choose, // only the best move matters
    advise, // every move is searched to one depth
};

struct SearchLimits {
    Purpose purpose;
    Budget budget;
    const std::atomic<bool>* cancelled;
};

// Expectimax in whole numbers, deepened ply by ply. A Model gives the moves of a position with
// their static values, its spawns, a cache key, and the margin within which a move is worth a
// closer look.
template <typename Model>
class Expectimax {
public:
    using Position = typename Model::Position;

    Expectimax(const Model& model, Cache& cache, int four_chance, const SearchLimits& limits)
        : model_(model), cache_(cache), four_chance_(four_chance), limits_(limits) {}

    Options<Position> search(const Position& board) {
        cache_.forget();
        Options<Position> settled = model_.options(board);
        for (int depth = 1; depth <= max_depth && spent_ < limits_.budget.deepen_below; ++depth) {
            if (limits_.purpose == Purpose::choose) drop_outclassed(settled, depth);
            if (settled.count < (limits_.purpose == Purpose::choose ? 2 : 1)) break;
            Options<Position> deeper = settled;
            for (Option<Position>& option : deeper)
                option.value = value_of(option, depth);
            if (must_stop()) break;
            settled = deeper;
        }
        return settled;
    }

private:
    static constexpr int max_depth = 24;

    [[nodiscard]] bool must_stop() const {
        return spent_ >= limits_.budget.abandon_at ||
               (limits_.cancelled != nullptr && limits_.cancelled->load(std::memory_order_relaxed));
    }

    void drop_outclassed(Options<Position>& options, int depth) const {
        const Value floor = options.best_value() - Model::root_margin(depth);
        const auto kept = std::remove_if(options.begin(), options.end(),
                                         [&](const auto& option) { return option.value < floor; });
        options.count = static_cast<int>(kept - options.begin());
    }

    Value value_of(const Option<Position>& option, int depth) {
        const std::uint64_t key = Model::key(option.afterstate);
        if (const Value* known = cache_.find(key, depth)) return option.points + *known;
        if (must_stop()) return 0;

        std::int64_t total = 0;
        std::int64_t weight = 0;
        Model::for_each_spawn(
            option.afterstate, [&](const Position& with_two, const Position& with_four) {
                // A rare 4 is searched one ply less.
                const int four_depth = depth - (four_chance_ <= 25 ? 2 : 1);
                total += std::int64_t{100 - four_chance_} * best_reply(with_two, depth - 1);
                total += std::int64_t{four_chance_} * best_reply(with_four, four_depth);
                weight += 100;
            });
        const auto expected = static_cast<Value>(total / weight);
        cache_.remember(key, depth, expected);
        return option.points + expected;
    }

    Value best_reply(const Position& board, int depth) {
        Options<Position> options = model_.options(board);
        spent_ += options.count * model_.cost() + 1;
        const Value static_best = options.best_value();
        if (depth <= 0) return static_best;
        Value best = 0;
        for (const Option<Position>& option : options)
            if (option.value >= static_best - Model::margin(depth))
                best = std::max(best, value_of(option, depth));
        return best;
    }

    const Model& model_;
    Cache& cache_;
    int four_chance_;
    SearchLimits limits_;
    std::int64_t spent_ = 0;
};

} // namespace engine
