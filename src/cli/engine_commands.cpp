#include "app/words/coach_words.h"
#include "app/words/labels.h"
#include "app/words/narration.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/replies.h"
#include "engine/bench.h"
#include "engine/parallel.h"
#include "engine/review/review.h"
#include "game/notation.h"
#include "text/numbers.h"

namespace cli {
namespace {

using text::Json;
using text::tr;

constexpr int most_bench_games = 1'000'000;

// A move at a time, since the whole of a long game's would take gigabytes.
void print_review_json(const engine::Review& review) {
    const Json accuracy = review.moves.empty() ? Json::null() : Json::number(review.accuracy, 1);
    print(R"({"accuracy":)" + accuracy.text() + R"(,"moves":[)");
    for (const engine::GradedMove& move : review.moves) {
        Json graded = Json::object()
                          .set("number", Json::number(move.number))
                          .set("played", Json::string(game::direction_name(move.played)))
                          .set("best", Json::string(game::direction_name(move.best)))
                          .set("grade", Json::string(engine::grade_name(move.grade)))
                          .set("loss", Json::number(move.loss, 6));
        engine::ByMove<double> chances;
        for (const core::Direction direction : core::directions)
            chances[direction] = move.chance(direction);
        add_chances(graded, move.target, move.kind, chances);
        print((move.number > 1 ? "," : "") + graded.text());
    }
    print_line("]}");
}

void print_review_text(const game::Game& game, const engine::Review& review) {
    for (const engine::GradedMove& move : review.moves)
        print_line(app::sentences({tr("Move {}.", move.number), app::judgement(move),
                                   app::reason_text(game.position_after(move.number - 1).board,
                                                    game.rules().four_chance, move)}));
    print_line(review.moves.empty()
                   ? tr("Nothing to review: the game has no moves.")
                   : app::grade_counts(review) + "\n" + app::accuracy_text(review) + "\n" +
                         app::verdict_text(game, review));
}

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

void give_hint(const CommandLine& options, engine::Level level, engine::Solutions& solutions) {
    const core::Board board = board_named(options);
    const engine::Question question{board, rules_asked(options, board), level};
    engine::Advice advice;
    showing_progress(solutions, [&] { advice = engine::Engine(solutions).advise(question); });
    Json reply = Json::object();
    add_advice(reply, advice);
    print_line(options.has(Option::json) ? reply.text()
                                         : app::board_lines(board) + advice_text(question, advice));
}

engine::Review review_game(const CommandLine& options, engine::Level level,
                           engine::Solutions& solutions, const game::Game& game) {
    const int threads = threads_asked(options).value_or(engine::usual_review_threads());
    std::atomic<std::size_t> done = 0;
    engine::Review review;
    showing_progress(solutions, [&] {
        review = engine::review_game(game, level, {solutions, {}, threads}, done);
    });
    options.has(Option::json) ? print_review_json(review) : print_review_text(game, review);
    return review;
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
