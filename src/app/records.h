#pragma once

#include "app/desk.h"

namespace app {

// Which leaderboard, and how it is shown.
struct LeaderboardQuery {
    static constexpr int usual_length = 100;

    store::Leaderboard leaderboard;
    std::optional<core::Exponent> fastest_to{}; // else by score
    bool one_each = false;                      // only each player's best game
    int length = usual_length;
};

// The leaderboard that a game's next move counts on.
store::Leaderboard leaderboard_of(const game::Game& game);

// The games that have been played, and how they rank. The game in hand is saved before any is read.
class Records {
public:
    Records(store::Store& store, Desk& desk) : store_(store), desk_(desk) {}

    [[nodiscard]] const store::Player& player() const { return desk_.player(); }

    // For an answer that would be wrong if there are stored games that cannot be read.
    void require_readable();

    std::vector<store::Summary> history(store::PlayerId player);
    std::optional<store::Summary> latest_game(store::PlayerId player);

    // The game in hand comes as it stands, even if it could not be saved.
    std::optional<game::Record> find(store::GameId id);
    game::Record load(store::GameId id);

    // An imported game is assisted.
    store::GameId import(game::Record record);
    void delete_game(store::GameId id);

    std::vector<store::Summary> top_games(const LeaderboardQuery& table);
    std::vector<store::Leaderboard> played_leaderboards();
    [[nodiscard]] store::Leaderboard daily_leaderboard() const;
    [[nodiscard]] std::optional<game::Rules> rules_in_hand() const;

    struct Standing {
        std::uint64_t best = 0;
        std::optional<int> rank{}; // once the game is over
    };
    Standing standing_of(const Session& session);

    // The player's best ranked splits in other games, for the tiles that this one has made and the
    // next.
    game::Splits best_splits(const Session& session);

    store::Statistics statistics(const store::Leaderboard& leaderboard);

    // Days in a row with a daily game, up to today or yesterday.
    int daily_streak();

private:
    template <typename Work>
    auto read(Work work) {
        desk_.save();
        return store_.read(work);
    }

    store::Store& store_;
    Desk& desk_;
};

} // namespace app
