#include "engine/review/review.h"
#include "figures.h"
#include "game/board_text.h"

#include <cmath>

namespace bench {
namespace {

using engine::Level;

// The slowest of a hundred deep hints along the game, and of its last hundred.
double slowest_hint(const game::Game& game, engine::Coach& coach) {
    double slowest = 0;
    for (std::size_t move = 0; move < game.cursor();
         move += move + 100 < game.cursor() ? game.cursor() / 100 + 1 : 1) {
        const engine::Question question{game.position_after(move).board, game.rules(), Level::deep};
        slowest = std::max(slowest, median_milliseconds(3, [&] { coach.advise(question); }));
    }
    return slowest;
}

void print_exact_figures(const os::Path& scratch) {
    const auto hint = [&](const std::string& board) {
        return std::vector<std::string>{"hint", board, "--data-dir", os::path_text(scratch)};
    };
    print_command_cost("First hint on 2x4", hint("2,0,0,0/0,0,2,0"), 1);
    print_command_cost("First hint on 3x3", hint("2,0,0/0,0,0/0,0,2"), 1);
    print_figure("  its cache", static_cast<double>(file_size(scratch / "solved/3x3-10-512")) / 1e6,
                 "MB");
    engine::Solutions solutions(scratch);
    engine::Coach coach(solutions);
    game::Game game(game::dealt_setup({{3, 3}, core::classic_four_chance, 9}, 1));
    let_engine_play(game, coach, Level::instant, [] { return false; });
    double slowest = 0;
    for (std::size_t move = 0; move < game.cursor(); ++move) {
        const std::string board = game::board_text(game.position_after(move).board);
        slowest =
            std::max(slowest, milliseconds_for([&] { testing::Child({hint(board)}).finish(); }));
    }
    print_figure("Slowest later hint of a 3x3 game, as a whole command", slowest, "ms");
}

} // namespace

void let_engine_play(game::Game& game, engine::Coach& coach, Level level,
                     const std::function<bool()>& enough) {
    while (!enough()) {
        const auto direction = coach.choose({game.board(), game.rules(), level});
        if (!direction) return;
        game.play(*direction, 0);
    }
}

void print_engine_figures(const os::Path& scratch) {
    engine::Solutions solutions;
    engine::Coach coach(solutions);
    const auto time_review = [&](const std::string& name, const game::Game& game) {
        std::atomic<std::size_t> done = 0;
        const double time = milliseconds_for([&] {
            engine::review_game(game, engine::usual_review_level, {solutions, {}, 1}, done);
        });
        print_figure("Reviewing 1,000 moves on one thread, " + name,
                     time * 1000 / static_cast<double>(game.cursor()), "ms");
    };
    for (const core::Size size : {core::Size{4, 4}, {3, 4}, {5, 5}}) {
        game::Game game(game::dealt_setup({size}, 1));
        let_engine_play(game, coach, Level::instant, [&] { return game.cursor() == 1000; });
        time_review(game::size_text(size), game);
        if (size.columns == 5) continue;
        let_engine_play(game, coach, Level::instant, [] { return false; });
        print_figure("Slowest deep hint, " + game::size_text(size), slowest_hint(game, coach),
                     "ms");
    }
    time_review("4x4 played badly", circling_game({}, 1000, 1));
    for (const int side : {5, 10})
        print_figure("Slowest deep hint, side " + std::to_string(side),
                     slowest_hint(circling_game({side, side}, 2000, 1), coach), "ms");

    testing::Child child(game_on_terminal(scratch, {"--seed", "42"}));
    child.wait_for("Quit");
    const double before = process_status(child, "VmHWM:");
    child.send("asdwi");
    child.wait_for("tidiest");
    child.send("v");
    child.wait_for("Accuracy");
    print_figure("Memory added by a hint and a review",
                 (process_status(child, "VmHWM:") - before) / 1000, "MB");
    print_exact_figures(scratch);
}

void print_late_game_figures() {
    constexpr std::array level_names{"instant", "fast", "deep"};
    constexpr std::size_t seeds = 240;
    constexpr core::Exponent target = 15;
    // The last two stages, and the merges that end them.
    const core::Board start = game::parse_board("16384,8192,4096,2048/0,0,0,1024/0,0,0,0/0,0,0,2");
    engine::Solutions solutions;
    std::array<std::atomic<int>, engine::level_count> successes{};
    std::atomic<int> positions = 0;
    engine::share_out(
        {solutions, {}, engine::processor_count()}, seeds, 1,
        [&](engine::Coach& coach, std::size_t seed) {
            game::Game late({{}, start, 5000 + seed, game::Opening::chosen, std::nullopt});
            let_engine_play(late, coach, Level::instant, [&] {
                return core::tile_sum(late.board()) >= core::tile_value(target) - 256;
            });
            if (late.over()) return;
            ++positions;
            for (const Level level : {Level::instant, Level::fast, Level::deep}) {
                game::Game game = late;
                let_engine_play(game, coach, level,
                                [&] { return core::largest_tile(game.board()) >= target; });
                successes[static_cast<std::size_t>(level)] += game.over() ? 0 : 1;
            }
        });
    print_figure("Positions 256 short of 32768", positions, "");
    for (std::size_t level = 0; level < successes.size(); ++level)
        print_figure("  completed at " + std::string(level_names[level]), successes[level], "");
}

} // namespace bench
