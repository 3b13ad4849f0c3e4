// How often following the hints makes the target, against the chance that they gave.

#include "engine/parallel.h"
#include "figures.h"
#include "text/numbers.h"
#include "text/width.h"

#include <cstdio>
#include <numeric>

namespace bench {
namespace {

using engine::Level;

constexpr std::size_t band_count = 5;
constexpr std::size_t tries_per_band = 400;
constexpr std::uint64_t first_seed = 700'001;

// A kind of player: the engine at its quickest, except for a share of random moves.
struct Skill {
    const char* name;
    std::uint64_t random_percent;
    std::size_t games; // the weak meet few open questions in their short games
};

constexpr Skill weak{"weak", 60, 1500};
constexpr Skill middling{"middling", 4, 150};
constexpr Skill strong{"strong", 0, 30};

struct Survey {
    core::Size size;
    Skill skill;
    Level level;
};

struct Claim {
    core::Board board;
    core::Direction move;
    double chance;
};
using Bands = std::array<std::vector<Claim>, band_count>;

// What the engine says on crowded boards of one game: half of its own move, and half of any.
Bands claims_in_game(engine::Engine& engine, const Survey& survey, std::uint64_t seed) {
    constexpr int crowded = 2;
    constexpr std::size_t moves_between_claims = 25;
    constexpr core::Exponent last_tile = 15;
    core::Generator generator{~seed};
    game::Game game(game::dealt_setup({survey.size}, seed));
    Bands bands;
    std::array<std::size_t, band_count> next_claim{};
    while (!game.over() && core::largest_tile(game.board()) < last_tile) {
        const core::Direction any = core::directions[core::draw(generator) % 4];
        if (core::empty_count(game.board()) <= crowded && core::draw(generator) % 4 == 0) {
            const engine::Advice advice = engine.advise({game.board(), game.rules(), survey.level});
            const core::Direction move = core::draw(generator) % 2 == 0 ? *advice.best : any;
            const double chance = advice.chances[move].value_or(0);
            const auto band =
                std::min(static_cast<std::size_t>(chance * band_count), band_count - 1);
            // A move that is illegal, or sure to lose, would be too easy a test.
            if (chance > 0 && game.cursor() >= next_claim[band]) {
                bands[band].push_back({game.board(), move, chance});
                next_claim[band] = game.cursor() + moves_between_claims;
            }
        }
        const bool careless = core::draw(generator) % 100 < survey.skill.random_percent;
        game.play(careless ? core::directions[core::draw(generator) % 4]
                           : *engine.choose({game.board(), game.rules(), Level::instant}),
                  0);
    }
    return bands;
}

bool comes_true(engine::Engine& engine, const Claim& claim, Level level, std::uint64_t seed) {
    game::Game game = game_from(claim.board, seed);
    const core::Exponent target = engine::Question{game.board(), game.rules()}.target();
    const auto made = [&] { return core::largest_tile(game.board()) >= target; };
    game.play(claim.move, 0);
    let_engine_play(game, engine, level, made);
    return made();
}

// The tries are spread evenly over the claims.
std::string tried_out(const engine::Workers& workers, const std::vector<Claim>& claims,
                      Level level) {
    if (claims.empty()) return "-";
    std::vector<double> said(tries_per_band);
    std::vector<double> made(tries_per_band);
    engine::share_out(workers, tries_per_band, 1, [&](engine::Engine& engine, std::size_t index) {
        const Claim& claim = claims[index * claims.size() / tries_per_band];
        said[index] = claim.chance;
        made[index] = comes_true(engine, claim, level, ~(first_seed + index)) ? 1 : 0;
    });
    const auto percent = [](const std::vector<double>& shares) {
        return text::decimal(100 * std::reduce(shares.begin(), shares.end()) / tries_per_band, 0);
    };
    return percent(said) + " / " + percent(made) + " (" +
           std::to_string(std::min(claims.size(), tries_per_band)) + ")";
}

void print_row(const engine::Workers& workers, const Survey& survey) {
    std::vector<Bands> games(survey.skill.games);
    engine::share_out(workers, games.size(), 1, [&](engine::Engine& engine, std::size_t index) {
        games[index] = claims_in_game(engine, survey, first_seed + index);
    });
    std::string line = text::pad_right(game::size_text(survey.size) + " " + survey.skill.name +
                                           " " + level_name(survey.level),
                                       22);
    for (std::size_t band = 0; band < band_count; ++band) {
        std::vector<Claim> claims;
        for (const Bands& bands : games)
            claims.insert(claims.end(), bands[band].begin(), bands[band].end());
        line += text::pad_left(tried_out(workers, claims, survey.level), 16);
    }
    std::puts(line.c_str());
    std::fflush(stdout);
}

} // namespace

void print_calibration() {
    std::puts("Chance said / target made, in percent (positions), by 20-point band:");
    engine::Solutions solutions;
    const engine::Cancellation never;
    const engine::Workers workers{solutions, never, engine::processor_count()};
    for (const core::Size size : {core::Size{3, 4}, {4, 4}})
        for (const Skill& skill : {weak, middling, strong})
            print_row(workers, {size, skill, Level::instant});
    for (const Skill& skill : {weak, middling})
        print_row(workers, {{4, 4}, skill, Level::fast});
}

} // namespace bench
