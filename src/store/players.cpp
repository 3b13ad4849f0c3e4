#include "store/players.h"

#include "os/system.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"

#include <array>
#include <sodium.h>

namespace store {
namespace {

using text::tr;

template <typename... Values>
std::vector<Player> players_where(Store& store, const std::string& condition,
                                  const Values&... values) {
    Rows rows =
        store.for_reading().query("SELECT id, name, password IS NOT NULL FROM players WHERE " +
                                      condition + " ORDER BY id != 0, name",
                                  values...);
    std::vector<Player> players;
    while (rows.next())
        players.push_back({rows.number<PlayerId>(), rows.string(), rows.flag()});
    return players;
}

void start_sodium() {
    if (sodium_init() < 0) throw text::Error(tr("libsodium could not start"));
}

std::optional<std::string> password_hash(std::string_view password) {
    if (password.empty()) return std::nullopt;
    start_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str(hash.data(), password.data(), password.size(),
                          crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        throw text::Error(tr("there is not enough memory"));
    return hash.data();
}

} // namespace

std::string Player::shown_name() const {
    return id == PlayerId::guest ? tr("guest") : name;
}

std::string valid_name(std::string_view typed) {
    const std::string_view name = text::trim(typed);
    if (text::printable(name) != name)
        throw text::Error(tr("a name cannot hold control characters"));
    if (text::width(name) == 0 || text::character_count(name) > longest_name)
        throw text::Error(tr("a name has 1 to {} characters", longest_name));
    return std::string(name);
}

std::vector<Player> all_players(Store& store) {
    return players_where(store, "1");
}

std::optional<Player> find_player(Store& store, std::string_view name) {
    const std::vector<Player> found = players_where(store, "name = ?", name);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Player signed_in_player(Store& store) {
    const std::vector<Player> found = players_where(store, "signed_in");
    return found.empty() ? Player{} : found.front();
}

std::string free_name(Store& store, std::string_view typed, std::optional<PlayerId> owner) {
    std::string name = valid_name(typed);
    const std::optional<Player> holder = find_player(store, name);
    if ((holder && holder->id != owner) || name == Player{}.shown_name())
        throw text::Error(tr("the name {} is taken", text::quote(name)));
    return name;
}

Player register_player(Store& store, std::string_view name, std::string_view password) {
    // A random id never comes to mean someone else, even to a window that outlives this store.
    Player player{static_cast<PlayerId>(os::entropy() >> 1 | 1), free_name(store, name),
                  !password.empty()};
    store.for_writing().run("INSERT INTO players (id, name, password) VALUES (?, ?, ?)", player.id,
                            player.name, password_hash(password));
    return player;
}

void set_password(Store& store, PlayerId player, std::string_view password) {
    store.for_writing().run("UPDATE players SET password = ? WHERE id = ? AND id != 0",
                            password_hash(password), player);
}

bool password_matches(Store& store, PlayerId player, std::string_view password) {
    Rows rows = store.for_reading().query("SELECT password FROM players WHERE id = ?", player);
    if (!rows.next()) return false;
    if (rows.next_is_null()) return true;
    start_sodium();
    return crypto_pwhash_str_verify(rows.string().c_str(), password.data(), password.size()) == 0;
}

void sign_in(Store& store, PlayerId player) {
    store.for_writing().run("UPDATE players SET signed_in = (id = ?)", player);
}

void rename_player(Store& store, PlayerId player, std::string_view name) {
    const std::string checked = free_name(store, name, player);
    store.for_writing().run("UPDATE players SET name = ? WHERE id = ? AND id != 0", checked,
                            player);
}

void delete_player(Store& store, PlayerId player) {
    store.for_writing().run("DELETE FROM players WHERE id = ? AND id != 0", player);
}

void adopt_guest_games(Store& store, PlayerId player) {
    Database& database = store.for_writing();
    Transaction transaction(database);
    database.run("UPDATE games SET player = ? WHERE player = 0", player);
    database.run("UPDATE OR IGNORE daily_attempts SET player = ? WHERE player = 0", player);
    transaction.commit();
}

} // namespace store
