#include "app/records.h"

#include "os/system.h"

#include <set>

namespace app {

using store::Database;

store::Leaderboard leaderboard_of(const game::Game& game) {
    return {game.rules().size, game.rules().four_chance, game.assisted, game.setup().daily};
}

void Records::require_readable() {
    if (const auto& reason = store_.hidden()) throw text::Error(*reason);
}

std::vector<store::Summary> Records::history(store::PlayerId player) {
    return read([&](Database& database) { return store::history(database, player); });
}

std::optional<store::Summary> Records::latest_game(store::PlayerId player) {
    return read([&](Database& database) { return store::latest_game(database, player); });
}

std::optional<game::Record> Records::find(store::GameId id) {
    desk_.save();
    if (const auto& session = desk_.session();
        session && session->id() == id && session->save_error())
        return desk_.record_of(*session);
    auto stored = read([&](Database& database) { return store::load_game(database, id); });
    return stored ? std::optional(std::move(stored->record)) : std::nullopt;
}

game::Record Records::load(store::GameId id) {
    if (std::optional<game::Record> record = find(id)) return std::move(*record);
    throw text::Error(text::tr("there is no game {}", store::number_of(id)));
}

store::GameId Records::import(game::Record record) {
    record.game.assisted = true;
    return store_.write([&](Database& database) {
        return store::insert_game(database, player().id, record.game,
                                  record.date.value_or(os::now()))
            .id;
    });
}

void Records::delete_game(store::GameId id) {
    store_.write([&](Database& database) { store::delete_game(database, id); });
    if (desk_.session() && desk_.session()->id() == id) desk_.discard();
}

std::vector<store::Summary> Records::top_games(const LeaderboardQuery& table) {
    return read([&](Database& database) {
        std::vector<store::Summary> games;
        std::set<store::PlayerId> listed;
        store::read_leaderboard(database, table.leaderboard, table.fastest_to,
                                [&](store::Summary game) {
                                    if (!table.one_each || listed.insert(game.player.id).second)
                                        games.push_back(std::move(game));
                                    return std::ssize(games) < table.length;
                                });
        return games;
    });
}

std::vector<store::Leaderboard> Records::played_leaderboards() {
    return read(store::played_leaderboards);
}

store::Leaderboard Records::daily_leaderboard() const {
    return {{}, core::classic_four_chance, false, desk_.today()};
}

std::optional<game::Rules> Records::rules_in_hand() const {
    return desk_.session() ? std::optional(desk_.session()->game().rules()) : std::nullopt;
}

Records::Standing Records::standing_of(const Session& session) {
    const game::Game& game = session.game();
    if (game.over()) desk_.save();
    return store_.read([&](Database& database) {
        store::Leaderboard leaderboard = leaderboard_of(game);
        Standing standing{store::best_score(database, player().id, leaderboard)};
        const std::optional<store::GameId> id = session.id();
        if (id && game.over() && !session.save_error())
            standing.rank = store::rank_of(database, leaderboard, *id);
        // An assisted game is also held up to the best without help.
        leaderboard.assisted = false;
        standing.best =
            std::max(standing.best, store::best_score(database, player().id, leaderboard));
        return standing;
    });
}

game::Splits Records::best_splits(const Session& session) {
    const game::Game& game = session.game();
    const store::Leaderboard leaderboard{game.rules().size, game.rules().four_chance, false,
                                         std::nullopt};
    return store_.read([&](Database& database) {
        game::Splits best;
        constexpr core::Exponent eight = 3;
        for (core::Exponent tile = eight; tile <= core::largest_tile(game.board()) + 1; ++tile)
            if (const auto time = store::best_split(database, player().id, leaderboard, tile,
                                                    session.id().value_or(store::GameId{})))
                best[tile] = *time;
        return best;
    });
}

store::Statistics Records::statistics(const store::Leaderboard& leaderboard) {
    return read(
        [&](Database& database) { return store::statistics(database, player().id, leaderboard); });
}

int Records::daily_streak() {
    return read([&](Database& database) {
        const auto played = [&](std::chrono::sys_days day) {
            return store::daily_attempt(database, player().id, day).has_value();
        };
        int streak = played(desk_.today()) ? 1 : 0;
        for (auto day = desk_.today(); played(day -= std::chrono::days(1));)
            ++streak;
        return streak;
    });
}

} // namespace app
