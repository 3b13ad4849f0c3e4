// Three computers play and exchange backups at random, and are held to a simple model.

#include "support/computer.h"

#include <algorithm>
#include <map>
#include <set>

namespace testing {
namespace {

using store::Identity;

// A line of play is its packed moves, so that one leads on to another if it begins it.
using LinesOfPlay = std::set<std::string>;

LinesOfPlay longest_of(LinesOfPlay lines) {
    const LinesOfPlay all = lines;
    std::erase_if(lines, [&](const std::string& line) {
        const auto next = all.upper_bound(line);
        return next != all.end() && next->starts_with(line);
    });
    return lines;
}

// Every name of one person starts with the same letter.
char person_called(const std::string& name) {
    return name.front();
}

constexpr char the_guest = 'g';

struct SeenGame {
    LinesOfPlay lines;
    std::vector<std::string> ranked; // its entries on the ranked and the daily tables
    std::set<char> owners;
    bool still_ranks = false; // further moves would count
    bool daily = false;
};

// What a player can see of a store.
struct Seen {
    std::map<Identity, SeenGame> games;
    std::map<store::GameId, Identity> identities;
    std::map<std::pair<std::chrono::sys_days, store::PlayerId>, Identity> daily_entries;
    std::map<char, int> players_of_person;

    explicit Seen(Computer& computer) {
        computer.open_games.save();
        const auto note = [&](const store::Summary& summary) {
            const store::StoredGame stored = present(computer.store.read(
                [&](store::Database& database) { return store::load_game(database, summary.id); }));
            const std::string line = store::packed_steps(stored.record.game.played());
            identities[summary.id] = stored.identity;
            SeenGame& game = games[stored.identity];
            game.lines.insert(line);
            game.owners.insert(person_called(summary.player.name));
            game.daily = summary.kind.daily.has_value();
            return std::pair{&game, line};
        };
        for (const store::Player& player : computer.roster.everyone()) {
            ++players_of_person[person_called(player.name)];
            for (const store::Summary& summary : computer.records.history(player.id)) {
                note(summary).first->still_ranks |= !summary.kind.assisted;
                if (const auto part = computer.records.ranked_part(summary.id)) note(*part);
            }
        }
        std::vector<store::Leaderboard> tables = computer.records.daily_leaderboards();
        tables.push_back({});
        for (const store::Leaderboard& table : tables)
            for (const store::Summary& entry :
                 computer.records.top_games({table, {}, false, 9999})) {
                const auto [game, line] = note(entry);
                game->ranked.push_back(line);
                if (entry.kind.daily)
                    REQUIRE(daily_entries
                                .emplace(std::pair{*entry.kind.daily, entry.player.id},
                                         identities.at(entry.id))
                                .second);
            }
    }
};

class World {
public:
    explicit World(std::uint64_t seed) : generator_{seed} {}

    void take_step() {
        Computer& computer = computers_[below(3)];
        constexpr std::array steps{
            &World::start_game, &World::play_on,     &World::play_on,     &World::play_on,
            &World::play_on,    &World::undo,        &World::hint,        &World::start_daily,
            &World::sign_up,    &World::adopt,       &World::rename,      &World::switch_player,
            &World::delete_any, &World::import_file, &World::keep_backup, &World::restore_old,
            &World::carry,      &World::carry,       &World::carry,       &World::carry};
        (this->*steps[below(steps.size())])(computer);
        check(computer, Seen(computer));
    }

    // One round brings everything, but for this: an adoption frees the guest's place at a daily
    // game, which an attempt that came before the adoption takes in the second round.
    void check_that_exchanges_settle() {
        for (const int round : {1, 2, 3})
            for (Computer& to : computers_)
                for (Computer& from : computers_) {
                    if (&from == &to) continue;
                    const std::size_t attempts = attempts_of_guest(to);
                    std::vector<std::string> before = to.contents();
                    const bool changed = restore(to, from.backup(), Seen(from));
                    if (round == 1) continue;
                    const std::size_t taken = round == 2 ? attempts_of_guest(to) - attempts : 0;
                    REQUIRE(changed == (taken > 0));
                    std::vector<std::string> after = to.contents();
                    REQUIRE(after.size() == before.size() + taken);
                    std::ranges::sort(before);
                    std::ranges::sort(after);
                    REQUIRE(std::ranges::includes(after, before));
                }
        const Seen first(computers_[0]);
        for (Computer& computer : computers_) {
            const Seen seen(computer);
            REQUIRE(seen.games.size() == first.games.size());
            for (const auto& [identity, game] : seen.games)
                REQUIRE(longest_of(game.lines) == longest_of(first.games.at(identity).lines));
        }
    }

private:
    std::size_t below(std::size_t limit) {
        return random_below(generator_, static_cast<int>(limit));
    }

    static Identity identity_of(Computer& computer, store::GameId id) {
        return Identity{present(computer.find("SELECT identity FROM games WHERE id = " +
                                              std::to_string(store::number_of(id))))};
    }

    static std::size_t attempts_of_guest(Computer& computer) {
        return present(computer.find("SELECT count(*) FROM daily_attempts WHERE player = 0"));
    }

    // One of the current player's latest games, since those are the ones that get carried about.
    std::optional<store::GameId> some_game(Computer& computer) {
        const std::vector<store::Summary> games = computer.history();
        if (games.empty()) return std::nullopt;
        return games[below(std::min<std::size_t>(games.size(), 3))].id;
    }

    void make_moves(Computer& computer) {
        app::OpenGame& open_game = *computer.open_games.current();
        for (std::size_t moves = 1 + below(4); moves > 0; --moves) {
            open_game.move(core::directions[below(4)]);
            open_game.save();
            if (!open_game.game().kind.assisted)
                unaided_lines_[identity_of(computer, present(open_game.id()))].insert(
                    store::packed_steps(open_game.game().played()));
        }
    }

    void begin(Computer& computer) {
        play_and_save(*computer.open_games.current(), 1);
        const Identity identity =
            identity_of(computer, present(computer.open_games.current()->id()));
        REQUIRE(begun_.insert(identity).second);
        unaided_lines_[identity].insert(
            store::packed_steps(computer.open_games.current()->game().played()));
        make_moves(computer);
    }

    void start_game(Computer& computer) {
        computer.open(seeded_game(core::draw(generator_)));
        begin(computer);
    }

    void start_daily(Computer& computer) {
        if (below(4) == 0)
            for (Computer& each : computers_)
                each.today += std::chrono::days(1);
        computer.open_games.start_daily(computer.today, app::OpenGames::Attempt::anew);
        begin(computer);
    }

    void play_on(Computer& computer) {
        const auto id = some_game(computer);
        if (!id) return;
        computer.resume(*id);
        make_moves(computer);
    }

    app::OpenGame* resume_for_help(Computer& computer) {
        const auto id = some_game(computer);
        if (!id) return nullptr;
        app::OpenGame& open_game = computer.resume(*id);
        if (!open_game.game().kind.assisted) helped_.insert(identity_of(computer, *id));
        return &open_game;
    }

    void undo(Computer& computer) {
        if (app::OpenGame* open_game = resume_for_help(computer))
            for (std::size_t moves = 1 + below(3); moves > 0 && open_game->game().cursor() > 1;
                 --moves)
                open_game->undo();
    }

    void hint(Computer& computer) {
        if (app::OpenGame* open_game = resume_for_help(computer)) open_game->mark_assisted();
    }

    // The same person may register on several computers.
    void sign_up(Computer& computer) {
        const std::string name = std::array{"Ann", "Bob", "Cy"}[below(3)];
        if (Seen(computer).players_of_person.contains(person_called(name))) return;
        computer.roster.register_and_sign_in(name, "");
        ++registrations_[person_called(name)];
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): every step has one type
    void adopt(Computer& computer) {
        if (computer.roster.current().id != guest) computer.roster.adopt_guest_games();
    }

    void rename(Computer& computer) {
        const store::Player player = computer.roster.current();
        if (player.id != guest)
            computer.roster.rename(player.name.substr(0, 2) + std::to_string(++renames_));
    }

    void switch_player(Computer& computer) {
        const std::vector<store::Player> players = computer.roster.everyone();
        computer.roster.sign_in(players[below(players.size())]);
    }

    void delete_any(Computer& computer) {
        if (computer.roster.current().id != guest && below(4) == 0)
            computer.roster.delete_player();
        else if (const auto id = some_game(computer))
            computer.records.delete_game(*id);
    }

    void import_file(Computer& computer) {
        Computer& from = computers_[below(3)];
        const auto exported = some_game(from);
        if (!exported) return;
        const game::Game game = from.game(*exported);
        const Seen before(computer);
        const store::GameId id = computer.import(game);
        REQUIRE(computer.import(game) == id);
        const Identity copy = identity_of(computer, id);
        REQUIRE_FALSE(unaided_lines_.contains(copy));
        begun_.insert(copy);
        const Seen after(computer);
        REQUIRE(after.games.size() == before.games.size() + (before.games.contains(copy) ? 0 : 1));
        for (const auto& [identity, earlier] : before.games) {
            REQUIRE(after.games.at(identity).lines == earlier.lines);
            REQUIRE(after.games.at(identity).ranked == earlier.ranked);
            REQUIRE(after.games.at(identity).still_ranks == earlier.still_ranks);
        }
    }

    // All back up to one name on one stick, which must never lose a game to that.
    void keep_backup(Computer& computer) {
        const Seen seen(computer);
        if (seen.games.empty()) return;
        const bool kept = contains(computer.back_up({stick_ / "games.db"}), "is kept as");
        if (on_stick_ && !kept)
            for (const auto& [identity, game] : on_stick_->games) {
                REQUIRE(seen.games.contains(identity));
                LinesOfPlay both = seen.games.at(identity).lines;
                both.insert(game.lines.begin(), game.lines.end());
                if (last_on_stick_ != &computer)
                    REQUIRE(longest_of(both) == longest_of(seen.games.at(identity).lines));
            }
        on_stick_ = seen;
        last_on_stick_ = &computer;
    }

    void restore_old(Computer& computer) {
        if (on_stick_) restore(computer, stick_ / "games.db", *on_stick_);
    }

    void carry(Computer& computer) {
        Computer& from = computers_[below(3)];
        restore(computer, from.backup(), Seen(from));
    }

    // Says whether anything changed.
    bool restore(Computer& computer, const os::Path& file, const Seen& theirs) {
        Seen before(computer);
        const bool changed = computer.restore({file}).merged.changed_anything;
        const Seen after(computer);
        check(computer, after);
        for (const auto& [identity, game] : theirs.games)
            check_merged(before.games[identity], game, after.games.at(identity));
        REQUIRE(after.games.size() == before.games.size());
        for (const auto& [identity, game] : before.games)
            if (!theirs.games.contains(identity)) check_merged(game, {}, after.games.at(identity));
        for (const auto& [place, identity] : before.daily_entries)
            if (after.games.at(identity).owners == before.games.at(identity).owners)
                REQUIRE(after.daily_entries.at(place) == identity);
        return changed;
    }

    static void check_merged(const SeenGame& ours, const SeenGame& theirs, const SeenGame& merged) {
        LinesOfPlay both = ours.lines;
        both.insert(theirs.lines.begin(), theirs.lines.end());
        REQUIRE(longest_of(merged.lines) == longest_of(both));
        const bool adopted = ours.owners == std::set{the_guest} && !theirs.lines.empty();
        REQUIRE(merged.owners == (ours.lines.empty() || adopted ? theirs.owners : ours.owners));
        // Whether a daily game is on its table depends on the player's other attempts.
        if (merged.daily) return;
        if (ours.lines.empty()) REQUIRE(merged.ranked == theirs.ranked);
        if (ours.ranked.empty()) return;
        REQUIRE(merged.ranked.size() == 1);
        const bool theirs_is_further =
            !theirs.ranked.empty() && theirs.ranked[0].starts_with(ours.ranked[0]);
        if (!theirs_is_further) REQUIRE(merged.ranked == ours.ranked);
        if (theirs_is_further && ours.still_ranks) REQUIRE(merged.ranked == theirs.ranked);
        REQUIRE(merged.ranked[0].starts_with(ours.ranked[0]));
    }

    // What holds after every step.
    void check(Computer& computer, const Seen& seen) {
        for (const auto& [id, identity] : seen.identities)
            REQUIRE(identities_.emplace(std::pair{&computer, id}, identity).first->second ==
                    identity);
        for (const auto& [identity, game] : seen.games) {
            REQUIRE(begun_.contains(identity));
            REQUIRE(game.owners.size() == 1);
            REQUIRE(game.ranked.size() <= 1);
            if (game.ranked.empty()) continue;
            REQUIRE(unaided_lines_.at(identity).contains(game.ranked[0]));
            REQUIRE((game.still_ranks || helped_.contains(identity)));
        }
        for (const auto& [person, players] : seen.players_of_person)
            REQUIRE(players <= registrations_[person]);
    }

    core::Generator generator_;
    std::array<Computer, 3> computers_;
    TemporaryFolder stick_;
    std::optional<Seen> on_stick_;
    const Computer* last_on_stick_ = nullptr;
    std::set<Identity> begun_, helped_;
    std::map<Identity, LinesOfPlay> unaided_lines_;
    std::map<std::pair<const Computer*, store::GameId>, Identity> identities_;
    std::map<char, int> registrations_{{the_guest, 1}};
    int renames_ = 0;
};

TEST_CASE("however three computers play and exchange, no line is lost and each game ranks once") {
    for (int seed = 1; seed <= effort(8, 1'000); ++seed) {
        CAPTURE(seed);
        World world(seed);
        for (int step = 0; step < 40 + seed % 4 * 40; ++step) {
            CAPTURE(step);
            world.take_step();
        }
        world.check_that_exchanges_settle();
    }
}

} // namespace
} // namespace testing
