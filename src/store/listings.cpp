#include "store/listings.h"

#include <algorithm>

namespace store {
namespace {

// Kept in range, so that a row edited by hand cannot break a screen.
core::Exponent read_tile(Rows& rows) {
    return std::clamp<core::Exponent>(rows.number<core::Exponent>(), 1, game::largest_goal);
}

template <typename... Values>
std::vector<Summary> summaries(Store& store, const std::string& clause, const Values&... values) {
    Rows rows =
        store.for_reading().query("SELECT games.id, games.player, name, height, width, "
                                  "four_chance, goal, daily IS NOT NULL, assisted, over, score, "
                                  "moves, largest, play_ms, played_at FROM games CROSS JOIN "
                                  "players ON players.id = games.player " +
                                      clause,
                                  values...);

    std::vector<Summary> found;
    while (rows.next())
        found.push_back(
            {rows.number<GameId>(),
             {rows.number<PlayerId>(), rows.string()},
             {{rows.number<int>(), rows.number<int>()}, rows.number<int>(), read_tile(rows)},
             rows.flag(),
             rows.flag(),
             rows.flag(),
             rows.number<std::uint64_t>(),
             rows.number<std::uint64_t>(),
             read_tile(rows),
             game::Duration(rows.number()),
             text::Date(std::chrono::seconds(rows.number()))});
    return found;
}

std::optional<Summary> first_of(const std::vector<Summary>& found) {
    return found.empty() ? std::nullopt : std::optional(found.front());
}

template <typename Value>
void keep_least(std::optional<Value>& least, Value value) {
    least = std::min(least.value_or(value), value);
}

} // namespace

Ladder ladder_of(const game::Game& game) {
    return {game.rules().size, game.rules().four_chance, game.assisted, game.setup().daily};
}

std::vector<Summary> history(Store& store, PlayerId player) {
    return summaries(store, "WHERE player = ? ORDER BY recency DESC", player);
}

std::optional<Summary> latest_game(Store& store, PlayerId player) {
    return first_of(summaries(store, "WHERE player = ? ORDER BY recency DESC LIMIT 1", player));
}

std::optional<Summary> latest_unfinished_game(Store& store, PlayerId player) {
    return first_of(
        summaries(store, "WHERE player = ? AND over = 0 ORDER BY recency DESC LIMIT 1", player));
}

std::vector<Summary> leaderboard(Store& store, const Ladder& ladder, int length) {
    if (ladder.daily)
        return summaries(store,
                         "WHERE games.id IN (SELECT game FROM daily_attempts WHERE day = ?) AND "
                         "assisted = ? ORDER BY score DESC, games.id LIMIT ?",
                         ladder.daily->time_since_epoch().count(), ladder.assisted, length);
    return summaries(store,
                     "WHERE height = ? AND width = ? AND four_chance = ? AND assisted = ? AND "
                     "daily IS NULL AND moves > 0 ORDER BY score DESC, games.id LIMIT ?",
                     ladder.size.rows, ladder.size.columns, ladder.four_chance, ladder.assisted,
                     length);
}

std::optional<int> rank_of(Store& store, const Ladder& ladder, GameId id) {
    if (ladder.daily) {
        const std::vector<Summary> table =
            leaderboard(store, ladder, std::numeric_limits<int>::max());
        const auto place = std::ranges::find(table, id, &Summary::id);
        return place == table.end() ? std::nullopt
                                    : std::optional(static_cast<int>(place - table.begin()) + 1);
    }
    return store.for_reading().find<int>(
        "SELECT (SELECT count(*) FROM games WHERE height = own.height AND width = own.width AND "
        "four_chance = own.four_chance "
        "AND assisted = own.assisted AND daily IS NULL AND moves > 0 AND score >= own.score AND "
        "(score > own.score OR id <= own.id)) "
        "FROM games AS own WHERE own.id = ? AND own.moves > 0",
        id);
}

std::vector<Ladder> played_ladders(Store& store) {
    Rows rows = store.for_reading().query(
        "SELECT DISTINCT height, width, four_chance FROM games WHERE daily IS NULL AND moves > 0");
    std::vector<Ladder> ladders;
    while (rows.next())
        ladders.push_back(
            {{rows.number<int>(), rows.number<int>()}, rows.number<int>(), false, std::nullopt});
    return ladders;
}

std::uint64_t best_score(Store& store, PlayerId player, const Ladder& ladder) {
    const auto best = [&](bool assisted) {
        return store.for_reading()
            .find<std::uint64_t>("SELECT max(score) FROM games WHERE player = ? AND height = ? AND "
                                 "width = ? AND four_chance = ? AND assisted = ?",
                                 player, ladder.size.rows, ladder.size.columns, ladder.four_chance,
                                 assisted)
            .value_or(0);
    };
    return std::max(best(false), ladder.assisted ? best(true) : 0);
}

Statistics statistics(Store& store, PlayerId player, const Ladder& ladder) {
    Rows rows = store.for_reading().query(
        "SELECT score, largest, goal, goal_moves, goal_ms FROM games WHERE player = ? AND height = "
        "? AND width = ? "
        "AND four_chance = ? AND assisted = ? AND moves > 0 ORDER BY recency",
        player, ladder.size.rows, ladder.size.columns, ladder.four_chance, ladder.assisted);
    Statistics totals;
    while (rows.next()) {
        totals.scores.push_back(rows.number<std::uint64_t>());
        ++totals.largest_tiles[read_tile(rows)];
        const auto goal = rows.number<core::Exponent>();
        if (rows.next_is_null()) continue;
        ++totals.wins;
        const auto moves = rows.number<std::uint64_t>();
        const game::Duration time(rows.number());
        if (goal != game::default_goal(ladder.size) || moves == 0) continue;
        keep_least(totals.shortest_win, moves);
        if (time.count() > 0) keep_least(totals.fastest_win, time);
    }
    return totals;
}

std::optional<Summary> daily_attempt(Store& store, PlayerId player, std::chrono::sys_days day) {
    return first_of(summaries(
        store, "WHERE games.id = (SELECT game FROM daily_attempts WHERE day = ? AND player = ?)",
        day.time_since_epoch().count(), player));
}

int daily_streak(Store& store, PlayerId player, std::chrono::sys_days today) {
    const auto played = [&](std::chrono::sys_days day) {
        return store.for_reading()
            .find("SELECT 1 FROM daily_attempts WHERE day = ? AND player = ?",
                  day.time_since_epoch().count(), player)
            .has_value();
    };
    int streak = played(today) ? 1 : 0;
    for (auto day = today - std::chrono::days(1); played(day); day -= std::chrono::days(1))
        ++streak;
    return streak;
}

} // namespace store
