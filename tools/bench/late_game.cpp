// How often each level makes 32768 from the same late positions.

#include "core/slide.h"
#include "engine/parallel.h"
#include "figures.h"
#include "game/board_text.h"

#include <cmath>

namespace bench {
namespace {

using engine::Level;

constexpr core::Exponent target = 15;
constexpr std::uint64_t short_of_target = 256;
constexpr std::uint64_t first_late_seed = 800'001;
constexpr std::size_t seeds = 320;

double best_chance(engine::Coach& coach, const core::Board& board) {
    const engine::Advice advice = coach.advise({board, {}, Level::instant});
    return advice.best ? *advice.chances[*advice.best] : 0;
}

// What the spawn added to the chance, against the mean of all spawns. Whether the chances are right
// or not, its own mean is zero: taking it off a result removes noise and adds no bias.
double luck_of(engine::Coach& coach, const core::Board& afterstate, const core::Spawn& fallen) {
    double luck = 0;
    for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            if (afterstate.cells[cell] != 0) continue;
            core::Board board = afterstate;
            board.cells[cell] = tile;
            const int percent =
                tile == 2 ? core::classic_four_chance : 100 - core::classic_four_chance;
            const double expected = percent / (100.0 * core::empty_count(afterstate));
            luck += ((fallen == core::Spawn{cell, tile} ? 1 : 0) - expected) *
                    best_chance(coach, board);
        }
    return luck;
}

struct Attempt {
    bool made = false;
    double luck = 0;

    [[nodiscard]] double without_luck() const { return (made ? 1 : 0) - luck; }
};
using Attempts = std::array<Attempt, engine::level_count>;

Attempt attempt(engine::Coach& coach, game::Game game, Level level) {
    double luck = 0;
    while (const auto direction = coach.choose({game.board(), game.rules(), level})) {
        const core::Board afterstate = core::slide(game.board(), *direction).board;
        if (core::largest_tile(afterstate) >= target) return {true, luck};
        game.play(*direction, 0);
        luck += luck_of(coach, afterstate, game.played().back().spawn);
    }
    return {false, luck};
}

// Nothing if the game is lost before it gets that far.
std::optional<Attempts> attempts_from(engine::Coach& coach, std::uint64_t seed) {
    game::Game game =
        game_from(game::parse_board("16384,8192,4096,2048/0,0,0,0/0,0,0,0/0,0,0,2"), seed);
    let_engine_play(game, coach, Level::instant, [&] {
        return core::tile_sum(game.board()) >= core::tile_value(target) - short_of_target;
    });
    if (game.over()) return std::nullopt;
    return Attempts{attempt(coach, game, Level::instant), attempt(coach, game, Level::fast),
                    attempt(coach, game, Level::deep)};
}

void print_mean(const std::string& name, const std::vector<Attempts>& positions,
                const std::function<double(const Attempts&)>& value_of) {
    const auto count = static_cast<double>(positions.size());
    double sum = 0;
    double squares = 0;
    for (const Attempts& attempts : positions) {
        sum += value_of(attempts);
        squares += std::pow(value_of(attempts), 2);
    }
    print_figure(name, 100 * sum / count, "%");
    print_figure("  standard error",
                 100 * std::sqrt((squares - sum * sum / count) / (count - 1) / count), "");
}

} // namespace

void print_late_game_figures() {
    engine::Solutions solutions;
    std::vector<std::optional<Attempts>> by_seed(seeds);
    engine::share_out({solutions, {}, engine::processor_count()}, seeds, 1,
                      [&](engine::Coach& coach, std::size_t index) {
                          by_seed[index] = attempts_from(coach, first_late_seed + index);
                      });
    std::vector<Attempts> positions;
    for (const std::optional<Attempts>& attempts : by_seed)
        if (attempts) positions.push_back(*attempts);

    print_figure("Positions 256 short of 32768", static_cast<double>(positions.size()), "");
    for (std::size_t level = 0; level < engine::level_count; ++level) {
        const std::string name = level_name(static_cast<Level>(level));
        print_mean("Completed at " + name, positions,
                   [&](const Attempts& attempts) { return attempts[level].made ? 1 : 0; });
        print_mean("The same without luck", positions,
                   [&](const Attempts& attempts) { return attempts[level].without_luck(); });
        if (level > 0)
            print_mean("Its gain on the level before", positions, [&](const Attempts& attempts) {
                return attempts[level].without_luck() - attempts[level - 1].without_luck();
            });
    }
}

} // namespace bench
