#include "store/same_game.h"

#include <algorithm>
#include <list>

namespace store {
namespace {

// What a game began with, in the order of the index games_by_start. The seed of a game that came
// from a file deals only moves that are yet to come, so it is left out.
constexpr std::string_view beginning =
    "start, seed * (opening != 2), height, width, four_chance, goal";

struct Moves {
    std::string played, with_undone, ranked_part;
};

struct Entry {
    GameId id;
    PlayerId player;
    std::optional<Token> token;
    std::optional<int> daily;
    bool assisted;
    bool recorded;
    std::int64_t played_at;
    std::size_t cursor;
    std::optional<Moves> moves{}; // read only if the quick comparison fails
};

// Where these are equal, nothing has happened to the game in either store.
using State = std::tuple<std::optional<Token>, std::optional<int>, bool, std::int64_t, std::size_t,
                         std::size_t>;

State state_of(Database& database, const Entry& game) {
    return {game.token,     game.daily,  game.assisted,
            game.played_at, game.cursor, std::hash<std::string>{}(packed_steps(database, game.id))};
}

const Moves& moves_of(Database& database, Entry& game) {
    if (!game.moves) {
        const std::string steps = packed_steps(database, game.id);
        game.moves = Moves{steps.substr(0, game.cursor * bytes_per_step), steps,
                           packed_steps(database, ranked_part_of(game.id))};
    }
    return *game.moves;
}

struct Beginning {
    std::vector<unsigned char> start;
    std::array<std::int64_t, 5> seed_and_rules;
};

std::list<Entry> games_with(Database& database, const Beginning& wanted) {
    static const std::string sql =
        "SELECT id, player, token, daily, assisted, opening = 2, played_at, moves FROM games "
        "INDEXED BY games_by_start WHERE (" +
        std::string(beginning) + ") = (?, ?, ?, ?, ?, ?) AND +id > 0";
    const auto [seed, height, width, four_chance, goal] = wanted.seed_and_rules;
    std::list<Entry> games;
    for (Rows rows = database.query(sql, wanted.start, seed, height, width, four_chance, goal);
         rows.next();)
        games.push_back({rows.number<GameId>(), rows.number<PlayerId>(),
                         rows.number_or_null<Token>(), rows.number_or_null<int>(), rows.flag(),
                         rows.flag(), rows.number(), rows.number<std::size_t>()});
    return games;
}

struct Matcher {
    Database& theirs;
    Database& ours;
    const PlayerMap& players;
    Source source;
    std::map<GameId, Match> matches{};

    // A player who has been renamed still has the same random id.
    [[nodiscard]] bool same_player(const Entry& their, const Entry& our) const {
        const auto known = players.find(their.player);
        return our.player == their.player ||
               (known != players.end() && our.player == known->second);
    }

    // These go first, so that a short game cannot claim a longer one that starts with its moves.
    void match_unchanged(std::list<Entry>& their_games, std::list<Entry>& our_games) {
        std::multimap<State, std::list<Entry>::iterator> unclaimed;
        for (auto our = our_games.begin(); our != our_games.end(); ++our)
            unclaimed.emplace(state_of(ours, *our), our);
        for (const bool by_adoption : {false, true})
            their_games.remove_if([&](const Entry& their) {
                const State state = state_of(theirs, their);
                for (auto found = unclaimed.lower_bound(state);
                     found != unclaimed.end() && found->first == state; ++found) {
                    const Entry& our = *found->second;
                    const bool adopted = source == Source::store &&
                                         std::min(their.player, our.player) == PlayerId::guest;
                    if (!their.token && !(by_adoption ? adopted : same_player(their, our)))
                        continue;
                    matches[their.id] = {our.id, false};
                    our_games.erase(found->second);
                    unclaimed.erase(found);
                    return true;
                }
                return false;
            });
    }

    std::optional<Match> match_by_moves(Entry& their, Entry& our) const {
        if (their.token && our.token ? their.token != our.token : !same_player(their, our))
            return std::nullopt;
        if (source == Source::store && their.daily != our.daily) return std::nullopt;
        const Moves& there = moves_of(theirs, their);
        const Moves& here = moves_of(ours, our);
        // With no seed and no move to go by, the same first board is only chance.
        if (their.recorded && !their.token && there.played.empty() != here.played.empty())
            return std::nullopt;
        const bool took_help_there = !our.assisted && !there.ranked_part.empty() &&
                                     there.ranked_part.starts_with(here.played);
        if (took_help_there) return Match{our.id, true};
        if (here.with_undone.starts_with(there.played)) return Match{our.id, false};
        if (there.played.starts_with(here.played)) return Match{our.id, true};
        if (here.ranked_part.starts_with(there.played)) return Match{our.id, false};
        return std::nullopt;
    }

    void match_changed(std::list<Entry>& their_games, std::list<Entry>& our_games) {
        for (Entry& their : their_games)
            for (auto our = our_games.begin(); our != our_games.end(); ++our)
                if (const std::optional<Match> match = match_by_moves(their, *our)) {
                    matches[their.id] = *match;
                    our_games.erase(our);
                    break;
                }
    }
};

} // namespace

std::map<GameId, Match> match_games(Database& theirs, Database& ours, const PlayerMap& players,
                                    Source source) {
    if (!ours.find("SELECT 1 FROM games")) return {};
    Matcher matcher{theirs, ours, players, source};
    for (Rows rows = theirs.query("SELECT DISTINCT " + std::string(beginning) + " FROM games");
         rows.next();) {
        const Bytes start = rows.bytes();
        const Beginning shared{
            {start.begin(), start.end()},
            {rows.number(), rows.number(), rows.number(), rows.number(), rows.number()}};
        std::list<Entry> our_games = games_with(ours, shared);
        if (our_games.empty()) continue;
        std::list<Entry> their_games = games_with(theirs, shared);
        matcher.match_unchanged(their_games, our_games);
        matcher.match_changed(their_games, our_games);
    }
    return std::move(matcher.matches);
}

} // namespace store
