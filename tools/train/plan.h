#pragma once

#include <cstdint>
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
};

// Explains itself on standard error and gives nothing if the command line is wrong.
std::optional<Plan> parse_plan(int argc, char** argv);

} // namespace train
