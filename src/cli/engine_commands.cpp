#include "app/words/narration.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/replies.h"
#include "cli/review_report.h"
#include "engine/bench.h"
#include "game/notation.h"
#include "text/numbers.h"

#include <fmt/format.h>

namespace cli {
namespace {

using text::tr;

constexpr int most_bench_games = 1'000'000;

std::string signature_text(std::uint64_t signature) {
    return fmt::format("{:016x}", signature);
}

Json bench_json(const engine::BenchPlan& plan, const engine::BenchResult& result) {
    Json reached = Json::object();
    for (const auto& [tile, share] : result.reached)
        reached[game::tile_text(tile)] = rounded(share, 6);
    return Json{{"games", plan.games},
                {"mean_score", rounded(result.mean_score, 2)},
                {"standard_error", rounded(result.standard_error, 2)},
                {"moves", result.moves},
                {"cpu_seconds", rounded(result.cpu_seconds, 4)},
                {"reached", reached},
                {"signature", signature_text(result.signature)}};
}

std::string bench_text(const engine::BenchPlan& plan, const engine::BenchResult& result) {
    const double ms_a_move =
        1000 * result.cpu_seconds / static_cast<double>(std::max<std::uint64_t>(result.moves, 1));
    std::string lines =
        tr("Games {games}, mean score {mean}, standard error {error}", plan.games,
           text::decimal(result.mean_score, 0), text::decimal(result.standard_error, 0)) +
        "\n" +
        tr("Moves {moves}, {time} ms of CPU each", result.moves, text::decimal(ms_a_move, 4)) +
        "\n";
    for (const auto& [tile, share] : result.reached)
        lines += tr("Reached {tile} in {percent}%", game::tile_text(tile),
                    text::decimal(100 * share, 1)) +
                 "\n";
    return lines + tr("Signature {signature}", signature_text(result.signature));
}

} // namespace

void give_hint(const CommandLine& options, const app::Settings& settings,
               engine::Solutions& solutions) {
    const core::Board board = board_named(options);
    const bool json = options.has(Option::json);
    const coach::HintRequest request{{board, rules_asked(options, board), settings.level},
                                     coach::aim_for(settings.aim, core::largest_tile(board)),
                                     std::nullopt,
                                     json};
    const coach::Hint hint = showing_progress(
        solutions, [&](engine::Engine& engine) { return coach::hint_for(request, engine); });
    Json reply;
    if (json) add_hint(reply, hint);
    print_line(json ? json_text(reply) : app::board_lines(board) + hint_text(hint, true));
}

void review_game(const CommandLine& options, engine::Level level, coach::AimChoice aim,
                 engine::Solutions& solutions, const game::Game& game) {
    const int threads = threads_asked(options).value_or(coach::usual_review_threads());
    const auto completed = [&](const coach::Review& start) {
        return showing_progress(solutions, [&](engine::Engine& /*engine*/) {
            return coach::completed(start, game, level, {solutions, {}, threads});
        });
    };
    const coach::Review personal =
        coach::review_up_to_aim(game, coach::aim_for(aim, core::largest_tile(game.board())));
    if (options.has(Option::json))
        write_review_json(game, completed({}), personal, print);
    else
        write_review_text(game, completed(personal),
                          options.has(Option::all) ? Listing::every_move : Listing::moments, print);
}

void run_bench(const CommandLine& options, engine::Level level, engine::Solutions& solutions) {
    engine::BenchPlan plan;
    plan.rules = rules_asked(options);
    plan.level = level;
    plan.first_seed = options.value_of(Option::seed, game::parse_seed).value_or(plan.first_seed);
    plan.games = static_cast<std::size_t>(
        options.count_of(Option::games, most_bench_games).value_or(static_cast<int>(plan.games)));
    const int threads = threads_asked(options).value_or(engine::processor_count());
    plan.stop_at = options.value_of(Option::stop_at, game::parse_goal);
    const engine::BenchResult result = engine::run_bench(plan, {solutions, {}, threads});
    print_line(options.has(Option::json) ? json_text(bench_json(plan, result))
                                         : bench_text(plan, result));
}

} // namespace cli
