#pragma once

#include "core/generator.h"

#include <optional>
#include <string>

namespace train {

// A setting that changes geometrically over a run.
struct Schedule {
    double first, last;

    [[nodiscard]] float at(double progress) const;
};

struct Plan {
    int rows = 4;
    int aim = 0; // a tile's value, or 0 to train the engine's network
    std::uint64_t millions = 1000;
    std::uint64_t seed = 1;
    Schedule rate{0.02, 0.003};
    Schedule horizon{250, 800};
    Schedule made_up_share{0.6, 0.15};
    int focus = 2;
    bool searched = false;
    bool split = false;
    float disorder_risk = 0;
    std::string from;
    std::string name;

    [[nodiscard]] std::uint64_t total_moves() const { return millions * 1'000'000; }

    // From 0 to 1 in coarse steps, so that the last digit of pow() in a schedule cannot matter.
    [[nodiscard]] double progress_after(std::uint64_t moves) const {
        const std::uint64_t step = 256 * moves / total_moves();
        return static_cast<double>(step) / 256;
    }
};

// No stream that training draws from is that of a game with a small seed.
constexpr core::Generator scrambled(std::uint64_t seed) {
    core::Generator scrambler{seed};
    return {core::draw(scrambler)};
}

// Explains itself on standard error and gives nothing if the command line is wrong.
std::optional<Plan> parse_plan(int argc, char** argv);

} // namespace train
