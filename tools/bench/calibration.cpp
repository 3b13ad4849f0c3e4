// How often following the hints makes the target, against the chance that they gave.

#include "figures.h"
#include "text/numbers.h"
#include "text/width.h"

#include <cstdio>
#include <utility>

namespace bench {
namespace {

using engine::Level;

constexpr std::size_t band_count = 5;
constexpr std::size_t positions_per_band = 120;

// A game is followed this far. One that is still going counts with the chance then given.
constexpr std::size_t longest_rollout = 1200;

// A kind of player: the coach's, except for a share of random moves.
struct Skill {
    const char* name;
    int random_percent;
    const char* start; // a strong game is taken up late, to spare the hours before
};

constexpr std::array skills{Skill{"weak", 60, nullptr}, Skill{"middling", 4, nullptr},
                            Skill{"strong", 0, "16384,8192,4096,2048/0,0,0,0/0,0,0,0/0,0,0,2"}};

struct Band {
    double said = 0;
    double made = 0;
    std::size_t count = 0;
};

game::Game game_from(const core::Board& board, std::uint64_t seed) {
    return game::Game({{board.size}, board, seed, game::Opening::chosen, std::nullopt});
}

double follow_hints(engine::Coach& coach, game::Game game, core::Direction first, Level level) {
    const core::Exponent target = engine::Question{game.board(), game.rules()}.target();
    game.play(first, 0);
    let_engine_play(game, coach, level, [&] {
        return core::largest_tile(game.board()) >= target || game.cursor() == longest_rollout;
    });
    if (core::largest_tile(game.board()) >= target) return 1;
    const engine::Advice advice = coach.advise({game.board(), game.rules(), level});
    return advice.best ? *advice.chances[*advice.best] : 0;
}

class Survey {
public:
    Survey(core::Size size, const Skill& skill, Level level)
        : size_(size), skill_(skill), level_(level) {}

    // Plays one game, and tries out at most one of its moves in each band that still lacks some.
    void sample_game(engine::Coach& coach, std::uint64_t seed) {
        if (std::ranges::all_of(bands_,
                                [](const Band& band) { return band.count >= positions_per_band; }))
            return;
        core::Generator generator{~seed};
        game::Game game = skill_.start != nullptr && size_ == core::Size{}
                              ? game_from(game::parse_board(skill_.start), seed)
                              : game::Game(game::dealt_setup({size_}, seed));
        std::array<bool, band_count> sampled{};
        while (!game.over() && core::largest_tile(game.board()) < 15) {
            const bool careless = std::cmp_less(core::draw(generator) % 100, skill_.random_percent);
            const core::Direction any = core::directions[core::draw(generator) % 4];
            if (core::empty_count(game.board()) <= 2 && core::draw(generator) % 3 == 0)
                consider(coach, game, any, sampled, core::draw(generator));
            game.play(careless ? any : *coach.choose({game.board(), game.rules(), Level::instant}),
                      0);
        }
    }

    void print() const {
        std::string line = text::pad_right(game::size_text(size_) + " " + skill_.name, 14);
        for (const Band& band : bands_) {
            const auto percent = [&](double total) {
                return text::decimal(100 * total / static_cast<double>(band.count), 0);
            };
            line +=
                text::pad_left(band.count == 0 ? "-"
                                               : percent(band.said) + " / " + percent(band.made) +
                                                     " (" + std::to_string(band.count) + ")",
                               16);
        }
        std::puts(line.c_str());
        std::fflush(stdout);
    }

private:
    void consider(engine::Coach& coach, const game::Game& game, core::Direction move,
                  std::array<bool, band_count>& sampled, std::uint64_t seed) {
        const std::optional<double> chance =
            coach.advise({game.board(), game.rules(), level_}).chances[move];
        if (!chance) return;
        const std::size_t band =
            std::min(static_cast<std::size_t>(*chance * band_count), band_count - 1);
        // Most moves are in the top band, and its sample should not all come from openings.
        if (band == band_count - 1 && seed % 16 != 0) return;
        if (std::exchange(sampled[band], true) || bands_[band].count >= positions_per_band) return;
        const double made = follow_hints(coach, game_from(game.board(), seed), move, level_);
        bands_[band] = {bands_[band].said + *chance, bands_[band].made + made,
                        bands_[band].count + 1};
    }

    core::Size size_;
    Skill skill_;
    Level level_;
    std::array<Band, band_count> bands_{};
};

} // namespace

void print_calibration() {
    constexpr std::size_t most_games = 200;
    std::puts("Chance said / target made, in percent (positions), by 20-point band, at instant:");
    engine::Solutions solutions;
    for (const core::Size size : {core::Size{4, 4}, {3, 4}})
        for (const Skill& skill : skills) {
            Survey survey(size, skill, Level::instant);
            engine::Coach coach(solutions);
            for (std::size_t game = 0; game < most_games; ++game)
                survey.sample_game(coach, 700'000 + game);
            survey.print();
        }
}

} // namespace bench
