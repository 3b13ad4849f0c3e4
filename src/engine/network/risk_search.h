#pragma once

#include "engine/judge/advice.h"
#include "engine/network/chance.h"
#include "engine/network/layer.h"
#include "engine/network/rater.h"

namespace engine {

// Limits count nodes, never time, so a result repeats on any machine.
struct Effort {
    int detail;     // futures are followed down to a weight of 1 in this many
    int most_nodes; // no more are expanded once this many have been rated
};

// By direction.
using MoveSet = std::array<bool, core::directions.size()>;

// Expectimax that looks deepest where the risk is. Positions that transpose are one node, and a
// node is expanded when the chance of meeting it, times the square root of its risk, is large
// enough. Each pass lowers that threshold, and is steered by what the last one found.
class RiskSearch {
public:
    struct Root {
        Packed board;
        int four_chance;
        core::Exponent safe_tile; // making it ends the risk
    };

    void start(const Rater& rater, const Root& root);

    // Gives up on each move once it is clearly worse, and stops when one is left.
    std::optional<core::Direction> choose(const Effort& effort, const MoveSet& allowed);

    // Searches every legal move alike.
    ByMove<Risk> weigh(const Effort& effort);

    // The same futures, with those that are neither won nor lost valued by the model. Only start()
    // may follow.
    ByMove<Risk> misses(const ChanceModel& model);

private:
    Layer& layer(std::size_t depth);
    void pass(const Reply& moves, std::uint64_t threshold, const Effort& effort);
    [[nodiscard]] Slides legal_slides(Packed board) const;
    void expand(std::size_t depth, std::uint64_t threshold);
    void rate_new_nodes(std::size_t depth);
    void spread_reach(std::size_t depth);
    void back_up();
    [[nodiscard]] ByMove<Risk> root_risks() const;

    static constexpr std::size_t most_layers = 64;

    const RowTable& table_ = RowTable::instance();
    const Rater* rater_ = nullptr;
    Root root_{};
    int rows_ = 0;
    std::uint32_t sum_ = 0;
    Reply moves_{};
    std::array<Layer, most_layers + 2> layers_;
    std::size_t layers_used_ = 0;
    std::size_t rated_ = 0;

    // Scratch space.
    std::array<std::vector<Slides>, 2> slides_;
    std::vector<Packed> batch_;
    std::vector<Reach> cell_reaches_;
    std::vector<std::uint64_t> totals_;
};

} // namespace engine
