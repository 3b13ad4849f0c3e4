#pragma once

#include "store/games.h"

// The one answer to "is this game already here?". Two games are one if they began alike, belong to
// one player or carry one token, and the moves of one lead on to the moves of the other. An id
// means nothing in another store, and so plays no part.
namespace store {

// A file tells less about a game than a store does: neither whose it is, nor if it was a daily
// game.
enum class Source : std::uint8_t { store, game_file };

using PlayerMap = std::map<PlayerId, PlayerId>; // from their ids to ours

struct Match {
    GameId ours;
    bool played_further; // their game is a later state of ours
};

// For each of their games that is already here. No game of ours is matched twice, so a player who
// has played the same moves twice keeps both games.
std::map<GameId, Match> match_games(Database& theirs, Database& ours, const PlayerMap& players,
                                    Source source);

} // namespace store
