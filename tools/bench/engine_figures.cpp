#include "engine/parallel.h"
#include "engine/review.h"
#include "figures.h"

namespace bench {
namespace {

using engine::Level;

// Plays on until the game is over or `enough` says so.
void let_engine_play(game::Game& game, engine::Coach& coach, Level level,
                     const std::function<bool()>& enough) {
    while (!enough()) {
        const auto direction = coach.choose(game.board(), game.rules().four_chance, level);
        if (!direction) return;
        game.play(*direction, 0);
    }
}

// The slowest of a hundred deep hints along the game.
double slowest_hint(const game::Game& game, engine::Coach& coach) {
    double slowest = 0;
    for (std::size_t move = 0; move < game.cursor(); move += game.cursor() / 100 + 1) {
        const core::Board board = game.position_after(move).board;
        slowest = std::max(slowest, median_milliseconds(3, [&] {
                               coach.advise(board, game.rules().four_chance, Level::deep);
                           }));
    }
    return slowest;
}

} // namespace

void print_engine_figures(const os::Path& scratch) {
    engine::Coach coach;
    game::Game game(game::dealt_setup({}, 1));
    let_engine_play(game, coach, Level::instant, [&] { return game.cursor() == 1000; });
    engine::ReviewProgress progress;
    print_figure("Reviewing 1,000 moves on one thread",
                 milliseconds_for([&] { engine::review_game(game, Level::fast, 1, progress); }),
                 "ms");
    let_engine_play(game, coach, Level::instant, [] { return false; });
    print_figure("Slowest deep hint, 4x4", slowest_hint(game, coach), "ms");
    for (const int side : {3, 5, 10})
        print_figure("Slowest deep hint, side " + std::to_string(side),
                     slowest_hint(circling_game({side, side}, 2000, 1), coach), "ms");

    testing::Child child(game_on_terminal(scratch, {"--seed", "42"}));
    child.wait_for("Quit");
    const double before = process_status(child, "VmHWM:");
    child.send("asdwi");
    child.wait_for("best");
    child.send("v");
    child.wait_for("accuracy");
    print_figure("Memory added by a hint and a review",
                 (process_status(child, "VmHWM:") - before) / 1000, "MB");
}

void print_late_game_figures() {
    constexpr std::array level_names{"instant", "fast", "deep"};
    constexpr std::size_t seeds = 200;
    constexpr core::Exponent target = 15;
    constexpr std::uint64_t last_stretch = 256;
    std::atomic<int> positions = 0;
    std::array<std::atomic<int>, 3> successes{};
    engine::share_out(
        seeds, engine::processor_count(), nullptr, [&](engine::Coach& coach, std::size_t seed) {
            game::Game start(game::dealt_setup({}, 5000 + seed));
            let_engine_play(start, coach, Level::instant, [&] {
                return core::tile_sum(start.board()) >= core::tile_value(target) - last_stretch;
            });
            if (start.over()) return;
            ++positions;
            for (const Level level : {Level::instant, Level::fast, Level::deep}) {
                game::Game game = start;
                let_engine_play(game, coach, level,
                                [&] { return core::largest_tile(game.board()) >= target; });
                if (core::largest_tile(game.board()) >= target)
                    ++successes[static_cast<std::size_t>(level)];
            }
        });
    print_figure("Positions 256 short of 32768", positions, "");
    for (std::size_t level = 0; level < successes.size(); ++level)
        print_figure("  completed at " + std::string(level_names[level]), successes[level], "");
}

} // namespace bench
