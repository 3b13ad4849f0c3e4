// Trains the networks. docs/engine.md and docs/coach.md give the commands for those that ship.

#include "os/files.h"
#include "personal_run.h"
#include "run.h"

#include <cstdio>

namespace {

constexpr std::uint64_t moves_per_report = 50'000'000;
constexpr std::size_t largest_checkpoint = std::size_t{1} << 28;

template <const engine::Layout& layout>
void train_for_engine(const train::Plan& plan) {
    train::Run<layout> run(plan);
    const std::string checkpoint = plan.name + ".checkpoint";
    if (std::filesystem::exists(checkpoint))
        run.resume(os::read_file(checkpoint, largest_checkpoint));
    else if (!plan.from.empty())
        run.follow(os::read_file(plan.from + ".checkpoint", largest_checkpoint));
    while (!run.finished()) {
        const train::Passes passes = run.advance(moves_per_report);
        os::replace_file(plan.name + ".bin", run.weights_file());
        os::replace_file(checkpoint, run.checkpoint());
        std::printf("%sM moves; stages passed, least crowded first:",
                    std::to_string(run.moves() / 1'000'000).c_str());
        for (std::size_t kind = 0; kind < passes.tried.size(); ++kind)
            std::printf(" %.2f%%", 100 * static_cast<double>(passes.passed[kind]) /
                                       static_cast<double>(passes.tried[kind]));
        std::puts("");
        std::fflush(stdout);
    }
}

template <core::Exponent aim>
void train_for_aim(const train::Plan& plan) {
    train::PersonalRun<aim> run(plan);
    while (!run.finished()) {
        const double made = run.advance(moves_per_report);
        os::replace_file(plan.name + ".bin", run.weights_file());
        std::printf("%sM moves; the model player made the aim in %.1f%% of its games\n",
                    std::to_string(run.moves() / 1'000'000).c_str(), 100 * made);
        std::fflush(stdout);
    }
}

void carry_out(const train::Plan& plan) {
    switch (plan.aim) {
    case 0:
        return plan.rows == 4 ? train_for_engine<engine::layout_4x4>(plan)
                              : train_for_engine<engine::layout_3x4>(plan);
    case 512: return train_for_aim<9>(plan);
    case 1024: return train_for_aim<10>(plan);
    case 2048: return train_for_aim<11>(plan);
    case 4096: return train_for_aim<12>(plan);
    case 8192: return train_for_aim<13>(plan);
    default: throw std::runtime_error("the aim must be 512, 1024, 2048, 4096 or 8192");
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::optional<train::Plan> plan = train::parse_plan(argc, argv);
        if (!plan) return 2;
        carry_out(*plan);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "2048-train: %s\n", error.what());
        return 1;
    }
}
