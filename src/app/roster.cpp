#include "app/roster.h"

namespace app {

std::vector<store::Player> Roster::everyone() {
    return store::all_players(store_);
}

std::optional<store::Player> Roster::find(const std::optional<std::string>& name) {
    return name ? store::find_player(store_, *name) : store::signed_in_player(store_);
}

void Roster::arrive(const std::optional<std::string>& name,
                    const std::function<std::string(const store::Player&)>& ask_password) {
    for (bool last_try = false;; last_try = true) {
        try {
            const std::optional<store::Player> known = find(name);
            if (known && name && known->has_password) check_password(*known, ask_password(*known));
            desk_.seat(known ? *known : store::register_player(store_, *name, ""));
            return;
        } catch (const store::Error& error) {
            // Damage is set aside, and another window may have just registered the same name.
            if (last_try && !store_.trouble()) throw;
            if (last_try) return;
            store_.recover_from(error);
        }
    }
}

bool Roster::needs_password(const store::Player& player) {
    return !store::password_matches(store_, player.id, "");
}

void Roster::check_password(const store::Player& player, std::string_view password) {
    if (!store::password_matches(store_, player.id, password))
        throw text::Error(text::tr("wrong password"));
}

void Roster::sign_in(const store::Player& player) {
    desk_.seat(player);
    store::sign_in(store_, player.id);
}

std::string Roster::free_name(std::string_view typed) {
    return store::free_name(store_, typed);
}

void Roster::register_and_sign_in(std::string_view name, std::string_view password) {
    sign_in(store::register_player(store_, name, password));
}

bool Roster::guest_has_games() {
    return store::latest_game(store_, store::PlayerId::guest).has_value();
}

void Roster::adopt_guest_games() {
    store::adopt_guest_games(store_, current().id);
}

void Roster::rename(std::string_view typed) {
    store::rename_player(store_, current().id, typed);
    desk_.seat({current().id, store::valid_name(typed), current().has_password});
}

void Roster::set_password(std::string_view password) {
    store::set_password(store_, current().id, password);
}

void Roster::delete_player() {
    store::delete_player(store_, current().id);
    desk_.discard();
    sign_in({});
}

} // namespace app
