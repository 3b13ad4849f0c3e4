#include "engine/bench.h"

#include "core/slide.h"
#include "os/system.h"

#include <cmath>
#include <vector>

namespace engine {
namespace {

struct Outcome {
    std::uint64_t score = 0;
    std::uint64_t moves = 0;
    std::uint64_t signature = 0;
    core::Exponent largest = 0;
};

// Keeps no history, since a game on a large board can run to many millions of moves.
Outcome play_out(Engine& engine, const BenchPlan& plan, std::uint64_t seed) {
    core::Generator generator{seed};
    core::Board board = core::opening_board(plan.rules.size, plan.rules.four_chance, generator);
    Outcome outcome;
    while (!plan.stop_at || core::largest_tile(board) < *plan.stop_at) {
        const auto direction = engine.choose({board, plan.rules, plan.level});
        if (!direction) break;
        const core::Slide slide = core::slide(board, *direction);
        board = slide.board;
        core::add_spawn(board, plan.rules.four_chance, generator);
        outcome.score += slide.points;
        ++outcome.moves;
        outcome.signature = sign(outcome.signature, core::index_of(*direction));
    }
    outcome.largest = core::largest_tile(board);
    return outcome;
}

} // namespace

BenchResult run_bench(const BenchPlan& plan, const Workers& workers) {
    const double started = os::cpu_seconds();
    std::vector<Outcome> outcomes(plan.games);
    share_out(workers, plan.games, 1, [&](Engine& engine, std::size_t index) {
        outcomes[index] = play_out(engine, plan, plan.first_seed + index);
    });

    BenchResult result;
    result.cpu_seconds = os::cpu_seconds() - started;
    const auto games = static_cast<double>(plan.games);
    // The usual goal is always listed, even if no game got there.
    core::Exponent largest = game::Rules{}.goal;
    for (const Outcome& outcome : outcomes) {
        result.mean_score += static_cast<double>(outcome.score);
        result.moves += outcome.moves;
        result.signature = sign(result.signature, outcome.signature);
        largest = std::max(largest, outcome.largest);
    }
    result.mean_score /= games;
    double squares = 0;
    for (const Outcome& outcome : outcomes)
        squares += std::pow(static_cast<double>(outcome.score) - result.mean_score, 2);
    if (plan.games > 1) result.standard_error = std::sqrt(squares / (games - 1) / games);
    const core::Exponent smallest =
        std::min(std::ranges::min(outcomes, {}, &Outcome::largest).largest, game::Rules{}.goal);
    for (core::Exponent tile = smallest; tile <= largest; ++tile)
        result.reached[tile] =
            static_cast<double>(std::ranges::count_if(
                outcomes, [&](const Outcome& outcome) { return outcome.largest >= tile; })) /
            games;
    return result;
}

} // namespace engine
