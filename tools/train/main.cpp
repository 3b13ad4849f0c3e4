// Trains the engine's network. docs/engine.md gives the recipe for the weights that ship.

#include "os/files.h"
#include "self_play.h"

#include <cstdio>
#include <getopt.h>
#include <string>

namespace {

constexpr std::uint64_t millions_per_report = 50;

constexpr const char* trainer_usage = R"(usage: 2048-train [OPTION]... WEIGHTS
  --moves N      train for N million moves (200)
  --seed N       seed of the spawns (1)
  --rate R       learning rate (1)
  --from FILE    start from these weights
  --optimism V   without --from: start every board at V points (0)
  --promote      first copy what is known of 8192 to 16384 and 32768
  --downgrade    halve the largest tiles once 16384 is made, as the search does
)";

struct Plan {
    std::uint64_t millions = 200;
    std::uint64_t seed = 1;
    float rate = 1;
    float optimism = 0;
    bool promote = false;
    bool downgrade = false;
    std::string from;
    std::string to;
};

std::optional<Plan> parse_plan(int argc, char** argv) {
    const std::array<option, 8> options{{{"moves", required_argument, nullptr, 'm'},
                                         {"seed", required_argument, nullptr, 's'},
                                         {"rate", required_argument, nullptr, 'r'},
                                         {"from", required_argument, nullptr, 'f'},
                                         {"optimism", required_argument, nullptr, 'o'},
                                         {"promote", no_argument, nullptr, 'p'},
                                         {"downgrade", no_argument, nullptr, 'd'},
                                         {}}};
    Plan plan;
    try {
        for (int found = 0; (found = getopt_long(argc, argv, "", options.data(), nullptr)) != -1;) {
            switch (found) {
            case 'm': plan.millions = std::stoull(optarg); break;
            case 's': plan.seed = std::stoull(optarg); break;
            case 'r': plan.rate = std::stof(optarg); break;
            case 'f': plan.from = optarg; break;
            case 'o': plan.optimism = std::stof(optarg); break;
            case 'p': plan.promote = true; break;
            case 'd': plan.downgrade = true; break;
            default: return std::nullopt;
            }
        }
    } catch (const std::logic_error&) {
        std::fprintf(stderr, "2048-train: '%s' is not a number\n", optarg);
        return std::nullopt;
    }
    if (optind + 1 != argc) return std::nullopt;
    plan.to = argv[optind];
    return plan;
}

void carry_out(const Plan& plan) {
    train::Learner learner(plan.optimism);
    if (!plan.from.empty()) learner.load(os::read_file(plan.from, 2 * engine::weight_count));
    if (plan.promote) learner.promote_large_tiles();
    // Scrambled, so that no training stream is that of a game with a small seed.
    core::Generator scrambler{plan.seed};
    train::SelfPlay self_play(learner, core::draw(scrambler), plan.downgrade);
    for (std::uint64_t done = 0; done < plan.millions;) {
        const std::uint64_t millions = std::min(millions_per_report, plan.millions - done);
        const train::Progress progress = self_play.train(millions * 1'000'000, plan.rate);
        done += millions;
        os::replace_file(plan.to, learner.quantised());
        const auto games = static_cast<double>(progress.games);
        std::printf("%sM moves: mean score %.0f, 16384 in %.1f%%\n", std::to_string(done).c_str(),
                    static_cast<double>(progress.total_score) / games,
                    100 * static_cast<double>(progress.reached_16384) / games);
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::optional<Plan> plan = parse_plan(argc, argv);
        if (plan)
            carry_out(*plan);
        else
            std::fputs(trainer_usage, stderr);
        return plan ? 0 : 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "2048-train: %s\n", error.what());
        return 1;
    }
}
