// What a restore or an import makes of games, players and practice that are partly here already.

#include "support/computer.h"

namespace testing {
namespace {

game::Puzzle puzzle_from(std::uint64_t seed) {
    return {{{}, random_game(seed, {}, 30).board()}, 9};
}

TEST_CASE("every table is restored into an empty store as it was, and a second time not at all") {
    Computer here;
    here.play(1, 30).undo();
    here.play_daily(9);
    here.play_daily(20);
    here.import(random_game(3, {}, 20));
    Computer elsewhere;
    for (Computer* computer : {&elsewhere, &here})
        computer->roster.register_and_sign_in("Ann", "sesame");
    here.restore_from(elsewhere);
    here.roster.rename("Anna");
    here.play(2, 200);
    here.practice.finish_lesson(coach::lessons()[0], 2);
    here.practice.keep_set_up({{}, seeded_game(1).board()});
    here.store.write([&](store::Database& database) {
        store::add_puzzle(database, here.roster.current().id, puzzle_from(1),
                          store::QueueEnd::back);
        database.run("UPDATE players SET signed_in = 0");
    });
    // A new table fails here until it is given a row above, and then until restore handles it.
    for (const std::string& table : here.tables())
        CHECK_MESSAGE(!rows_of(here.store, table).empty(), table);
    Computer there;
    CHECK(there.restore_from(here) == Counts{5, 0});
    CHECK(there.contents() == here.contents());
    CHECK_FALSE(there.restore({here.backup()}).merged.changed_anything);
    CHECK(there.contents() == here.contents());
}

TEST_CASE("going back and forth leaves each game once, at its furthest") {
    Computer one;
    Computer two;
    // The same moves twice are two games, and so are the same moves on two computers.
    const store::GameId id = present(one.play(1, 10).id());
    one.play(1, 10);
    two.play(1, 10);
    CHECK(two.restore_from(one) == Counts{2, 0});
    play_and_save(one.resume(id), 5);
    CHECK(two.restore_from(one) == Counts{0, 1});
    CHECK(one.restore_from(two) == Counts{1, 0});
    for (int trip = 0; trip < 3; ++trip) {
        CHECK(two.restore_from(one) == Counts{0, 0});
        CHECK(one.restore_from(two) == Counts{0, 0});
    }
    CHECK(two.table({5, 5}).size() == 3);
    CHECK(two.table({5, 5})[0].moves == 15);
}

TEST_CASE("one game on two computers") {
    Computer one;
    Computer two;
    const store::GameId id = present(one.play(1, 20).id());
    two.restore_from(one);
    app::OpenGame& there = two.resume(id);
    std::uint64_t ranked_moves = 20;
    SUBCASE("keeps its ranked part when help was taken on the other") {
        play_and_save(there, 10);
        for (int undone = 0; undone < 25; ++undone)
            there.undo();
        CHECK(one.restore_from(two) == Counts{0, 1});
        CHECK(one.game(id).cursor() == 5);
        ranked_moves = 30;
    }
    SUBCASE("is assisted on both after a hint on one, and ranks as far as the other played") {
        there.mark_assisted();
        play_and_save(one.resume(id), 10);
        SUBCASE("whichever way it is carried first") {
            CHECK(one.restore_from(two) == Counts{0, 1});
        }
        SUBCASE("the other way") {}
        CHECK(two.restore_from(one) == Counts{0, 1});
        one.restore_from(two);
        for (Computer* computer : {&one, &two}) {
            CHECK(computer->game(id).kind.assisted);
            CHECK(computer->game(id).cursor() == 30);
        }
        ranked_moves = 30;
    }
    SUBCASE("follows the player who adopted it") {
        two.roster.register_and_sign_in("Ann", "");
        two.roster.adopt_guest_games();
        CHECK(two.restore_from(one) == Counts{0, 0});
        CHECK(one.restore_from(two) == Counts{0, 1});
        CHECK(one.table({5, 5}).at(0).player.name == "Ann");
    }
    two.restore_from(one);
    CHECK(one.restore_from(two) == Counts{0, 0});
    for (Computer* computer : {&one, &two}) {
        CHECK(computer->game_count() == 1);
        CHECK(computer->table({5, 5}).size() == 1);
        CHECK(computer->table({5, 5}).at(0).moves == ranked_moves);
    }
}

TEST_CASE("where a game went two ways, ours ranks and theirs is an assisted copy") {
    Computer one;
    Computer two;
    const store::GameId id = present(one.play(1, 20).id());
    two.restore_from(one);
    play_and_save(one.resume(id), 3);
    take_another_way(two.resume(id));
    CHECK(one.restore_from(two) == Counts{1, 0});
    CHECK(two.restore_from(one) == Counts{1, 0});
    play_and_save(two.resume(id), 9);
    CHECK(one.restore_from(two) == Counts{0, 1});
    CHECK(two.restore_from(one) == Counts{0, 0});
    const auto check = [&](Computer& computer, std::uint64_t own_moves, std::uint64_t their_moves) {
        REQUIRE(computer.table({5, 5}).size() == 1);
        CHECK(computer.table({5, 5})[0].moves == own_moves);
        CHECK_FALSE(computer.game(id).kind.assisted);
        REQUIRE(computer.table({5, 5}, true).size() == 1);
        CHECK(computer.table({5, 5}, true)[0].moves == their_moves);
    };
    check(one, 23, 30);
    check(two, 30, 23);
}

TEST_CASE("a game ranks once however often a backup from before an undo is restored") {
    Computer here;
    app::OpenGame& open_game = here.play(1, 32);
    open_game.undo();
    take_another_way(open_game);
    for (std::size_t round = 1; round <= 3; ++round) {
        const os::Path backup = here.backup();
        open_game.undo();
        open_game.undo();
        take_another_way(open_game);
        here.restore({backup});
        CHECK(here.game_count() == 1 + round);
        REQUIRE(here.table({5, 5}).size() == 1);
        CHECK(here.table({5, 5})[0].moves == 32);
    }
}

TEST_CASE("moves that can be redone outlast a restore that takes the game only part of the way") {
    Computer here;
    app::OpenGame& open_game = here.play(1, 1);
    open_game.mark_assisted();
    play_and_save(open_game, 9);
    const os::Path backup = here.backup();
    play_and_save(open_game, 200);
    while (open_game.game().cursor() > 5)
        open_game.undo();
    CHECK(here.restore({backup}).merged.updated == 1);
    CHECK(here.game(present(open_game.id())).cursor() == 10);
    CHECK(here.game(present(open_game.id())).steps().size() == 210);
}

TEST_CASE("a player is one player after a rename") {
    Computer one;
    Computer two;
    one.roster.register_and_sign_in("Ann", "");
    SUBCASE("who came with a backup") {}
    SUBCASE("who registered on both") {
        two.roster.register_and_sign_in("ann", "");
    }
    two.restore_from(one);
    two.roster.play_as("Ann", {});
    one.roster.rename("Anna");
    one.play_daily(5);
    two.play_daily(9);
    SUBCASE("carried from the other first") {
        one.restore_from(two);
    }
    two.restore_from(one);
    one.restore_from(two);
    for (Computer* computer : {&one, &two}) {
        CHECK(computer->roster.everyone().size() == 2);
        CHECK(computer->roster.current().name == "Anna");
        CHECK(computer->history().size() == 2);
        CHECK(computer->daily_table().size() == 1);
    }
}

TEST_CASE("two people stay two when one takes the name that the other has elsewhere") {
    Computer one;
    Computer two;
    one.roster.register_and_sign_in("Ann", "");
    one.play(1, 5);
    two.restore_from(one);
    two.roster.register_and_sign_in("Bo", "");
    two.play(2, 7);
    one.roster.rename("Bo");
    one.restore_from(two);
    two.restore_from(one);
    CHECK(one.history().size() == 1);
    CHECK(one.records.history(present(one.roster.find("Bo 2")).id).at(0).moves == 7);
    CHECK(two.history().size() == 1);
    CHECK(two.roster.everyone().size() == 3);
}

TEST_CASE("a puzzle is as far as either computer has got with it") {
    Computer one;
    Computer two;
    one.store.write([](store::Database& database) {
        for (const std::uint64_t seed : {1, 2, 3})
            store::add_puzzle(database, guest, puzzle_from(seed), store::QueueEnd::back);
    });
    two.restore_from(one);
    one.run_sql("UPDATE puzzles SET solved = 2, due = NULL WHERE id = 1; "
                "UPDATE puzzles SET solved = 1 WHERE id = 2");
    two.run_sql("UPDATE puzzles SET missed = 1 WHERE id IN (1, 3)");
    two.restore_from(one);
    one.restore_from(two);
    for (Computer* computer : {&one, &two}) {
        const std::vector<game::Puzzle> queue = computer->store.read(
            [](store::Database& database) { return store::queued_puzzles(database, guest); });
        REQUIRE(queue.size() == 2);
        CHECK(queue[0].solved == 1);
        CHECK(queue[1].missed == 1);
    }
    CHECK_FALSE(two.restore({one.backup()}).merged.changed_anything);
}

TEST_CASE("the tutor's marks are saved without a move, and outlast restore, adoption and damage") {
    Computer one;
    Computer two;
    game::Game game = random_game(1, {}, 20);
    const store::GameId id = one.keep(game);
    two.restore_from(one);
    game.kind.assisted = game.kind.tutored = true;
    game.stops = 3;
    game.stops_found = 2;
    one.store.write([&](store::Database& database) {
        store::update_times_and_help(database, id, game);
        store::note_tutor_offered(database, guest);
    });
    const auto check = [&](Window& window) {
        CHECK(window.game(id).kind.tutored);
        CHECK(window.game(id).stops == 3);
        CHECK(window.game(id).stops_found == 2);
        CHECK(window.store.read([&](store::Database& database) {
            return store::tutor_offered(database, window.roster.current().id);
        }));
    };
    one.restore_from(two);
    check(one);
    CHECK(two.restore_from(one) == Counts{0, 1});
    play_and_save(two.resume(id), 3);
    two.roster.register_and_sign_in("Ann", "");
    two.roster.adopt_guest_games();
    check(two);

    const TemporaryFolder folder;
    const std::string whole = content_of(two.backup());
    const std::size_t index_page =
        present(two.find("SELECT rootpage FROM sqlite_master WHERE name = 'games_by_recency'"));
    os::replace_file(folder / "2048.db",
                     std::string(whole).replace((index_page - 1) * 1024, 1024, 1024, 'x'));
    Window salvaged(folder.path());
    salvaged.roster.play_as(std::nullopt, {});
    CHECK(salvaged.history().size() == 1);
    CHECK_CONTAINS(salvaged.told(), "damaged");
    check(salvaged);
}

TEST_CASE("of two first attempts at a daily game, the one that was here keeps its place") {
    Computer one;
    Computer two;
    one.play_daily(5);
    two.play_daily(30);
    CHECK(one.restore_from(two) == Counts{1, 0});
    CHECK(one.restore_from(two) == Counts{0, 0});
    const auto table = [&] { return one.daily_table(); };
    REQUIRE(table().size() == 1);
    CHECK(table()[0].moves == 5);

    const os::Path before_deleting = one.backup();
    one.records.delete_game(table()[0].id);
    CHECK(one.restore({before_deleting}).merged.added == 1);
    CHECK(table().at(0).moves == 5);
}

TEST_CASE("an adopted daily attempt frees the guest's place for another first attempt") {
    Computer one;
    Computer two;
    Computer adopting;
    one.play_daily(5);
    two.play_daily(30);
    adopting.restore_from(one);
    adopting.roster.register_and_sign_in("Ann", "");
    adopting.roster.adopt_guest_games();
    SUBCASE("which had come before, and found the place taken") {
        one.restore_from(two);
    }
    SUBCASE("which is new here") {}
    one.restore_from(adopting);
    one.restore_from(two);
    REQUIRE(one.daily_table().size() == 2);
    for (const store::Summary& game : one.daily_table())
        CHECK(game.moves == (game.player.id == guest ? 30 : 5));
}

TEST_CASE("restored games take their place by date, so that an old one is not continued") {
    Computer one;
    Computer two;
    for (const int date : {10, 20, 30, 40})
        (date % 20 == 0 ? one : two).store.write([&](store::Database& database) {
            store::insert_game(database, guest, random_game(date, {}, date),
                               text::Date(std::chrono::seconds(date)));
        });
    one.restore_from(two);
    std::vector<std::uint64_t> order;
    for (const store::Summary& game : one.history())
        order.push_back(game.moves);
    CHECK(order == std::vector<std::uint64_t>{40, 30, 20, 10});
}

TEST_CASE("adding to a player who has a password here needs it") {
    Computer one;
    Computer two;
    one.roster.register_and_sign_in("Ann", "sesame");
    two.play(1, 5);
    two.roster.register_and_sign_in("ANN", "");
    two.play(2, 5);
    const std::vector<std::string> before = one.contents();
    const store::Player locked = present(one.restore({two.backup()}).locked);
    CHECK(one.contents() == before);
    CHECK(one.restore({two.backup(), {}, {locked.id}}).merged.added == 2);
    CHECK(one.history().size() == 1);
    CHECK(one.roster.needs_password(locked));
    CHECK_FALSE(one.restore({two.backup()}).locked);
}

TEST_CASE("a file is imported once for each player, whatever becomes of the copy") {
    Computer here;
    for (const game::Format format : {game::Format::record, game::Format::verse}) {
        const store::GameId id = here.import(random_game(1, {}, 20), format);
        here.resume(id).undo();
        take_another_way(*here.open_games.current());
        CHECK(here.import(random_game(1, {}, 20), format) == id);
    }
    const store::GameId adopted = here.import(random_game(2, {}, 20));
    here.roster.register_and_sign_in("Ann", "");
    here.roster.adopt_guest_games();
    CHECK(here.import(random_game(2, {}, 20)) == adopted);
    here.roster.sign_in({});
    CHECK(here.import(random_game(2, {}, 20)) != adopted);

    Computer there;
    there.roster.register_and_sign_in("Bob", "");
    for (Computer* computer : {&here, &there}) {
        computer->roster.play_as("Bob", {});
        computer->import(random_game(2, {}, 20));
    }
    CHECK(there.restore_from(here) == Counts{4, 0});
}

TEST_CASE("a friend's daily game that starts like ours is a second game") {
    Computer here;
    Computer friends;
    const store::GameId own = here.play_daily(1);
    CHECK(here.import(friends.game(friends.play_daily(30))) != own);
    CHECK(here.game(own).cursor() == 1);
    CHECK_FALSE(here.game(own).kind.assisted);
    CHECK(here.daily_table().at(0).moves == 1);
}

TEST_CASE("an imported copy never costs the original its rank") {
    Computer one;
    Computer two;
    const store::GameId id = present(one.play(1, 20).id());
    two.import(one.game(id));
    two.restore_from(one);
    one.restore_from(two);
    CHECK_FALSE(one.game(id).kind.assisted);
    for (Computer* computer : {&one, &two}) {
        CHECK(computer->game_count() == 2);
        CHECK(computer->table({5, 5}).size() == 1);
    }
}

} // namespace
} // namespace testing
