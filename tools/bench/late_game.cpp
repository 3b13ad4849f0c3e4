// How often each level gets through the last stage before 32768.

#include "core/slide.h"
#include "engine/network/catalogue.h"
#include "engine/parallel.h"
#include "figures.h"
#include "game/board_text.h"

#include <cmath>
#include <memory>

namespace bench {
namespace {

using engine::Level;

constexpr std::string_view last_stage = "16384,8192,4096,2048/0,0,512,1024/0,0,0,0/2,0,0,0";
constexpr core::Exponent target = 15;
constexpr std::uint64_t first_late_seed = 900'001;
constexpr std::size_t late_games = 800;

// Any guess will do, and the better it is, the more noise it removes. This curve was fitted on
// other seeds.
double guessed_chance(engine::RiskSearch& search, const core::Board& board) {
    constexpr engine::Effort light_effort{150, 20'000};
    search.start(engine::trained_for(board.size)->rater(),
                 {engine::pack(board), core::classic_four_chance, target});
    double risk = 1;
    for (const std::optional<engine::Risk> of_move : search.weigh(light_effort).slots)
        if (of_move) risk = std::min(risk, static_cast<double>(*of_move) / engine::certain_loss);
    return 1 - risk * (0.6 + 0.4 * risk);
}

// What the spawn added to the chance, against the mean of all spawns. Whether the chances are right
// or not, its own mean is zero: taking it off a result removes noise and adds no bias.
double luck_of(engine::RiskSearch& search, const core::Board& afterstate,
               const core::Spawn& fallen) {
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
                    guessed_chance(search, board);
        }
    return luck;
}

struct Attempt {
    bool made = false;
    double luck = 0;

    [[nodiscard]] double without_luck() const { return (made ? 1 : 0) - luck; }
};
using Attempts = std::array<Attempt, engine::level_count>;

Attempt attempt(engine::Engine& engine, std::uint64_t seed, Level level) {
    game::Game game = game_from(game::parse_board(last_stage), seed);
    const auto search = std::make_unique<engine::RiskSearch>();
    double luck = 0;
    while (const auto direction = engine.choose({game.board(), game.rules(), level})) {
        const core::Board afterstate = core::slide(game.board(), *direction).board;
        if (core::largest_tile(afterstate) >= target) return {true, luck};
        game.play(*direction, 0);
        luck += luck_of(*search, afterstate, game.played().back().spawn);
    }
    return {false, luck};
}

void print_mean(const std::string& name, const std::vector<Attempts>& by_seed,
                const std::function<double(const Attempts&)>& value_of) {
    const auto count = static_cast<double>(by_seed.size());
    double sum = 0;
    double squares = 0;
    for (const Attempts& attempts : by_seed) {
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
    std::vector<Attempts> by_seed(late_games);
    engine::share_out({solutions, {}, engine::processor_count()}, late_games, 1,
                      [&](engine::Engine& engine, std::size_t index) {
                          for (std::size_t level = 0; level < engine::level_count; ++level)
                              by_seed[index][level] = attempt(engine, first_late_seed + index,
                                                              static_cast<Level>(level));
                      });

    for (std::size_t level = 0; level < engine::level_count; ++level) {
        const std::string name = level_name(static_cast<Level>(level));
        print_mean("Made 32768 at " + name, by_seed,
                   [&](const Attempts& attempts) { return attempts[level].made ? 1 : 0; });
        print_mean("The same without luck", by_seed,
                   [&](const Attempts& attempts) { return attempts[level].without_luck(); });
        if (level > 0)
            print_mean("Its gain on the level before", by_seed, [&](const Attempts& attempts) {
                return attempts[level].without_luck() - attempts[level - 1].without_luck();
            });
    }
}

} // namespace bench
