#pragma once

#include "game/formats/game_file.h"
#include "store/players.h"

namespace store {

enum class GameId : std::int64_t {};

// Which stored game, and which state of it, a game in memory came from.
struct Receipt {
    GameId id;
    std::int64_t revision;
};

struct StoredGame {
    game::Record record;
    Receipt receipt;
};

// Replays the stored moves by the rules, so a game is either whole or refused.
std::optional<StoredGame> load_game(Store& store, GameId id);

bool has_game(Store& store, GameId id);
GameId import_game(Store& store, PlayerId player, game::Record record);
void delete_game(Store& store, GameId id);

// The parts of a save. They run inside the caller's transaction.

enum class Standing : std::uint8_t { current, changed_elsewhere, gone };

Standing standing_of(Database& database, const Receipt& receipt, const game::Game& game);
Receipt insert_game(Database& database, PlayerId player, const game::Game& game, text::Date now);

// Stores the cursor, and the steps from `first_changed_step` on.
Receipt update_game(Database& database, const Receipt& receipt, const game::Game& game,
                    std::optional<std::size_t> first_changed_step, text::Date now);

// Stores what can change without a move: the play time and the assisted mark.
void update_marks(Database& database, GameId id, const game::Game& game);

bool is_marked_assisted(Database& database, GameId id);

} // namespace store
