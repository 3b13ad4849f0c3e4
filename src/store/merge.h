#pragma once

#include "store/same_game.h"

#include <functional>

// The one way in for games from elsewhere: a backup, a game file, the remains of a damaged store,
// or an open game whose store has been replaced. It takes nothing away, and runs inside the
// caller's transaction.
namespace store {

// Either may throw to stop the merge.
struct MergeWatcher {
    std::function<void(const Player&)> on_adding_to{}; // a player who was here before
    std::function<void(double share)> on_progress{};
};

struct Merged {
    std::size_t added = 0;
    std::size_t updated = 0;
    bool changed_anything = false; // players and their practice count too
    GameId last_game{};            // our id for the last of their games
};

// Both stores must be of the latest version.
Merged merge(Database& theirs, Database& ours, Source source, const MergeWatcher& watcher = {});

struct LoneGame {
    const game::Game& game;
    const Player& player;
    text::Date date;
    std::optional<Token> token{};
    const game::Game* ranked_part = nullptr;
};

// Returns the game's id here.
GameId merge(const LoneGame& lone, Database& ours, Source source);

} // namespace store
