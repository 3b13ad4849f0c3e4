#pragma once

#include "store/store.h"

#include <vector>

// A name or password that cannot be used throws a text::Error that says why.
namespace store {

enum class PlayerId : std::int64_t { guest = 0 };

constexpr std::size_t longest_name = 20;

struct Player {
    PlayerId id = PlayerId::guest;
    std::string name = "guest";
    bool has_password = false;

    // The guest's name is translated.
    [[nodiscard]] std::string shown_name() const;
};

// The name without surrounding spaces, if it is one that a player may have.
std::string valid_name(std::string_view typed);

// The guest first, then by name.
std::vector<Player> all_players(Store& store);
std::optional<Player> find_player(Store& store, std::string_view name);
Player signed_in_player(Store& store);

// Throws if the name is invalid, or belongs to anyone but `owner`.
std::string free_name(Store& store, std::string_view typed,
                      std::optional<PlayerId> owner = std::nullopt);

// An empty password is none.
Player register_player(Store& store, std::string_view name, std::string_view password);
void set_password(Store& store, PlayerId player, std::string_view password);
bool password_matches(Store& store, PlayerId player, std::string_view password);

void sign_in(Store& store, PlayerId player);
void rename_player(Store& store, PlayerId player, std::string_view name);
void delete_player(Store& store, PlayerId player);
void adopt_guest_games(Store& store, PlayerId player);

} // namespace store
