#pragma once

#include "app/desk.h"

namespace app {

// The games that have been played, and how they rank. The game in hand is saved before any is read.
class Records {
public:
    Records(store::Store& store, Desk& desk, std::optional<os::Path> data_folder)
        : store_(store), desk_(desk), data_folder_(std::move(data_folder)) {}

    [[nodiscard]] const store::Player& player() const { return desk_.player(); }

    // For an answer that would be wrong if there are stored games that cannot be read.
    void require_readable();

    std::vector<store::Summary> history(store::PlayerId player);
    std::optional<store::Summary> latest_game(store::PlayerId player);
    std::optional<game::Record> find(store::GameId id);
    game::Record load(store::GameId id);

    // An imported game is assisted.
    store::GameId import(game::Record record);
    void delete_game(store::GameId id);

    // Into the folder of exports, under a name not yet used.
    os::Path export_game(store::GameId id, game::Format format);

    std::vector<store::Summary> leaderboard(const store::Ladder& ladder,
                                            int length = store::leaderboard_length);
    std::vector<store::Ladder> played_ladders();
    [[nodiscard]] store::Ladder daily_ladder() const;
    [[nodiscard]] std::optional<game::Rules> rules_in_hand() const;

    struct Standing {
        std::uint64_t best = 0;
        std::optional<int> rank; // once the game is over
    };
    Standing standing_of(const Session& session);

    store::Statistics statistics(const store::Ladder& ladder);
    int daily_streak();

private:
    store::Store& saved_store();

    store::Store& store_;
    Desk& desk_;
    std::optional<os::Path> data_folder_;
};

} // namespace app
