#pragma once

#include "store/database.h"

#include <vector>

namespace store {

enum class PlayerId : std::int64_t { guest = 0 };

struct Player {
    PlayerId id = PlayerId::guest;
    std::string name = "guest";
    bool has_password = false;

    // The guest's name is translated.
    [[nodiscard]] std::string shown_name() const;
};

// The guest first, then by name.
std::vector<Player> all_players(Database& database);
Player signed_in_player(Database& database);
bool has_player(Database& database, PlayerId player);

// An empty password is none.
Player insert_player(Database& database, std::string name, std::string_view password);
void set_password(Database& database, PlayerId player, std::string_view password);
bool password_matches(Database& database, PlayerId player, std::string_view password);

void sign_in(Database& database, PlayerId player);
void rename_player(Database& database, PlayerId player, std::string_view name);
void delete_player(Database& database, PlayerId player);
void adopt_guest_games(Database& database, PlayerId player);

} // namespace store
