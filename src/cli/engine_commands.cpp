
#include "app/words/narration.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/replies.h"
#include "cli/review_report.h"
#include "engine/bench.h"

#include "game/notation.h"
#include "text/numbers.h"

namespace cli {
namespace {

using text::Json;
using text::tr;

constexpr int most_bench_games = 1'000'000;

std::string signature_text(std::uint64_t signature) {
    std::string hex;
    for (int shift = 60; shift >= 0; shift -= 4)
        hex += "0123456789abcdef"[signature >> shift & 0xf];
    return hex;
}

Json bench_json(const engine::BenchPlan& plan, const engine::BenchResult& result) {
    Json reached = Json::object();
    for (const auto& [tile, share] : result.reached)
        reached.set(game::tile_text(tile), Json::number(share, 6));
    return Json::object()
        .set("games", Json::number(plan.games))
        .set("mean_score", Json::number(result.mean_score, 2))
        .set("standard_error", Json::number(result.standard_error, 2))
        .set("moves", Json::number(result.moves))
        .set("cpu_seconds", Json::number(result.cpu_seconds, 4))
        .set("reached", reached)
        .set("signature", Json::string(signature_text(result.signature)));
}

std::string bench_text(const engine::BenchPlan& plan, const engine::BenchResult& result) {
    const double ms_a_move =
        1000 * result.cpu_seconds / static_cast<double>(std::max<std::uint64_t>(result.moves, 1));
    std::string lines =
        tr("Games {}, mean score {}, standard error {}", plan.games,
           text::decimal(result.mean_score, 0), text::decimal(result.standard_error, 0)) +
        "\n" + tr("Moves {}, {} ms of CPU each", result.moves, text::decimal(ms_a_move, 4)) + "\n";
    for (const auto& [tile, share] : result.reached)
        lines +=
            tr("Reached {} in {}%", game::tile_text(tile), text::decimal(100 * share, 1)) + "\n";
    return lines + tr("Signature {}", signature_text(result.signature));
}

} // namespace

void give_hint(const CommandLine& options, const app::Settings& settings,
               engine::Solutions& solutions) {
    const core::Board board = board_named(options);
    const bool json = options.has(Option::json);
    const app::Question question{{board, rules_asked(options, board), settings.level},
                                 app::aim_for(settings.aim, board),
                                 std::nullopt,
                                 json};
    app::Hint hint;
    showing_progress(solutions, [&] {
        engine::Engine engine(solutions);
        hint = app::hint_for(question, engine);
    });
    Json reply = Json::object();
    if (json) add_hint(reply, hint);
    print_line(json ? reply.text() : app::board_lines(board) + hint_text(hint, true));
}

void review_game(const CommandLine& options, engine::Level level, app::AimChoice aim,
                 engine::Solutions& solutions, const game::Game& game) {
    const int threads = threads_asked(options).value_or(engine::usual_review_threads());
    const bool json = options.has(Option::json);
    auto personal = app::review_personally(game, app::aim_for(aim, game.board()));
    std::atomic<std::size_t> done = 0;
    engine::Review by_engine;
    if (json || !app::covers(personal, game))
        showing_progress(solutions, [&] {
            by_engine = engine::review_game(game, level, {solutions, {}, threads}, done);
        });
    if (json)
        write_review_json(game, by_engine, personal, print);
    else
        write_review_text(game, app::combine(std::move(personal), std::move(by_engine)),
                          options.has(Option::all) ? Listing::every_move : Listing::worst_moves,
                          print);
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
    print_line(options.has(Option::json) ? bench_json(plan, result).text()
                                         : bench_text(plan, result));
}

} // namespace cli
