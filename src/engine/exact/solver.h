#pragma once

#include "engine/exact/key_table.h"
#include "engine/exact/worth.h"
#include "game/setup.h"

#include <functional>

namespace engine {

// Finds the worth of some afterstates and of all that can follow them. A slide keeps the tile sum
// and a spawn adds 2 or 4, so positions are listed layer by layer and then valued backwards. The
// result does not depend on what was known beforehand.
class Solver {
public:
    struct Hooks {
        std::function<const SolvedLayer*(std::uint64_t sum)> known; // need not be solved again
        std::function<void(double share)> progress;                 // may throw
    };

    // A solve of no more positions is quick, and small enough to be kept whole.
    static constexpr std::size_t few_positions = 200'000;

    Solver(const game::Rules& rules, Hooks hooks);

    void add_root(const core::Board& afterstate);

    // Lists positions until there are no more, or more than `most`. True if there are no more.
    bool list(std::size_t most = SIZE_MAX);

    // Every layer if there are few positions, else the kept layers and the one with this sum.
    SolvedLayers solve(std::uint64_t wanted_sum);

private:
    struct Listed {
        Key key = 0;
    };
    struct Layer {
        std::vector<Listed> unsolved;
        SolvedLayer known;
    };

    void for_each_tile(std::size_t positions,
                       const std::function<void(core::Exponent)>& work) const;
    Layer split_off_known(std::uint64_t sum, std::vector<Listed> positions) const;
    SolvedLayer value(const Layer& layer, const std::array<const KeyTable<Solved>*, 2>& later);

    game::Rules rules_;
    Hooks hooks_;
    std::array<std::unique_ptr<Slider>, 2> sliders_;
    std::map<std::uint64_t, KeyTable<Listed>> frontier_;
    std::map<std::uint64_t, Layer> layers_;
    std::size_t listed_count_ = 0;
};

} // namespace engine
