#pragma once

#include "store/games.h"

namespace store {

// A game without its moves.
struct Summary {
    GameId id{};
    Player player;
    game::Rules rules;
    bool daily = false;
    bool assisted = false;
    bool over = false;
    std::uint64_t score = 0;
    std::uint64_t moves = 0;
    core::Exponent largest = 0;
    game::Duration play_time{};
    text::Date played_at;

    [[nodiscard]] bool won() const { return largest >= rules.goal; }
};

// Games that are ranked against each other.
struct Ladder {
    core::Size size;
    int four_chance = core::classic_four_chance;
    bool assisted = false;
    std::optional<std::chrono::sys_days> daily;
};

Ladder ladder_of(const game::Game& game);

constexpr int leaderboard_length = 100;

// Most recently played first.
std::vector<Summary> history(Store& store, PlayerId player);
std::optional<Summary> latest_game(Store& store, PlayerId player);
std::optional<Summary> latest_unfinished_game(Store& store, PlayerId player);

// Best first; of equal scores, the older game. A game without a move does not rank.
std::vector<Summary> leaderboard(Store& store, const Ladder& ladder,
                                 int length = leaderboard_length);
std::optional<int> rank_of(Store& store, const Ladder& ladder, GameId id);

// Sizes and odds that have been played, for choosing a leaderboard.
std::vector<Ladder> played_ladders(Store& store);

// The player's best without help, or with it too if the ladder is the assisted one.
std::uint64_t best_score(Store& store, PlayerId player, const Ladder& ladder);

// The player's games of that size and odds, daily ones included, oldest first.
struct Statistics {
    std::vector<std::uint64_t> scores;
    std::map<core::Exponent, int, std::greater<>> largest_tiles;
    int wins = 0;
    std::optional<game::Duration> fastest_win; // to the board's usual goal
    std::optional<std::uint64_t> shortest_win;
};

Statistics statistics(Store& store, PlayerId player, const Ladder& ladder);

std::optional<Summary> daily_attempt(Store& store, PlayerId player, std::chrono::sys_days day);

// Days in a row with a daily game, up to today or yesterday.
int daily_streak(Store& store, PlayerId player, std::chrono::sys_days today);

} // namespace store
