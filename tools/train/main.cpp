// Trains the engine's networks. docs/engine.md gives the recipe for the weights that ship.

#include "os/files.h"
#include "run.h"

#include <cstdio>

namespace {

constexpr std::uint64_t moves_per_report = 50'000'000;
constexpr std::size_t largest_checkpoint = std::size_t{1} << 28;

template <const engine::Layout& layout>
void carry_out(const train::Plan& plan) {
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
        std::printf("%sM moves; stages passed, easiest to tightest:",
                    std::to_string(run.moves() / 1'000'000).c_str());
        for (std::size_t kind = 0; kind < passes.tried.size(); ++kind)
            std::printf(" %.2f%%", 100 * static_cast<double>(passes.passed[kind]) /
                                       static_cast<double>(passes.tried[kind]));
        std::puts("");
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::optional<train::Plan> plan = train::parse_plan(argc, argv);
        if (!plan) return 2;
        if (plan->rows == 4)
            carry_out<engine::layout_4x4>(*plan);
        else
            carry_out<engine::layout_3x4>(*plan);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "2048-train: %s\n", error.what());
        return 1;
    }
}
