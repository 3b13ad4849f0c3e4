#include "plan.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <getopt.h>
#include <stdexcept>

namespace train {
namespace {

constexpr const char* usage = R"(usage: 2048-train [OPTION]... NAME
Writes the weights to NAME.bin and a checkpoint to NAME.checkpoint. The same command goes on from it.
  --aim TILE        train the network of personal chances for 512, 1024, 2048, 4096 or 8192;
                    only --moves, --seed and --rate apply, and no checkpoint is kept
  --rows 3|4        the board, which has four columns (4)
  --moves N         train for N million moves (1000)
  --seed N          seed of the spawns (1)
  --from NAME       start from the end of that run
  --rate A:B        learning rate, first and last (0.02:0.003)
  --horizon A:B     how many moves ahead a loss still matters (250:800)
  --made-up A:B     share of episodes that start from a made-up board (0.6:0.15)
  --focus N         how much more each more crowded kind of stage is practised (2)
  --searched        learn from every spawn, not only the one that fell
  --disorder R      risk added to a move for each large tile that is out of order (0)
  --split           give the most crowded stage wide tuples of its own
)";

Schedule parse_schedule(const std::string& written) {
    const Schedule schedule{std::stod(written), std::stod(written.substr(written.find(':') + 1))};
    if (schedule.first <= 0 || schedule.last <= 0) throw std::out_of_range(written);
    return schedule;
}

} // namespace

float Schedule::at(double progress) const {
    return static_cast<float>(first * std::pow(last / first, progress));
}

std::optional<Plan> parse_plan(int argc, char** argv) {
    const std::array<option, 13> options{{{"aim", required_argument, nullptr, 'a'},
                                          {"rows", required_argument, nullptr, 'R'},
                                          {"moves", required_argument, nullptr, 'm'},
                                          {"seed", required_argument, nullptr, 's'},
                                          {"from", required_argument, nullptr, 'f'},
                                          {"rate", required_argument, nullptr, 'r'},
                                          {"horizon", required_argument, nullptr, 'h'},
                                          {"made-up", required_argument, nullptr, 'u'},
                                          {"focus", required_argument, nullptr, 'o'},
                                          {"searched", no_argument, nullptr, 'e'},
                                          {"split", no_argument, nullptr, 'p'},
                                          {"disorder", required_argument, nullptr, 'y'},
                                          {}}};
    Plan plan;
    bool understood = true;
    try {
        for (int found = 0; (found = getopt_long(argc, argv, "", options.data(), nullptr)) != -1;) {
            switch (found) {
            case 'a': plan.aim = std::stoi(optarg); break;
            case 'R': plan.rows = std::stoi(optarg); break;
            case 'm': plan.millions = std::stoull(optarg); break;
            case 's': plan.seed = std::stoull(optarg); break;
            case 'f': plan.from = optarg; break;
            case 'r': plan.rate = parse_schedule(optarg); break;
            case 'h': plan.horizon = parse_schedule(optarg); break;
            case 'u': plan.made_up_share = parse_schedule(optarg); break;
            case 'o': plan.focus = std::stoi(optarg); break;
            case 'e': plan.searched = true; break;
            case 'p': plan.split = true; break;
            case 'y': plan.disorder_risk = std::stof(optarg); break;
            default: understood = false;
            }
        }
    } catch (const std::logic_error&) {
        std::fprintf(stderr, "2048-train: '%s' is not a positive number\n", optarg);
        return std::nullopt;
    }
    if (!understood || optind + 1 != argc || plan.rows < 3 || plan.rows > 4 || plan.focus < 1) {
        std::fputs(usage, stderr);
        return std::nullopt;
    }
    plan.name = argv[optind];
    return plan;
}

} // namespace train
