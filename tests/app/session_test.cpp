#include "support/stored.h"

#include <algorithm>

namespace testing {
namespace {

using namespace std::chrono_literals;
using core::Direction;

TEST_CASE("a saved game comes back with its board, time and undo history") {
    const TemporaryFolder folder;
    Window window(folder.path());
    app::Session& session = window.take_up(seeded_game(UINT64_MAX, {6, 6}));
    play_and_save(session, 300);
    session.attend(0ms);
    session.pass_time(1234ms);
    for (int undone = 0; undone < 200; ++undone)
        session.undo();
    session.save();

    Window reopened(folder.path());
    game::Game loaded = reopened.game(reopened.latest().id);
    CHECK(loaded.board() == session.game().board());
    CHECK(loaded.cursor() == 100);
    CHECK(loaded.play_time == 1234ms);
    CHECK(loaded.assisted);
    CHECK(std::ranges::equal(loaded.steps(), session.game().steps()));

    play_and_save(session, 1);
    loaded = reopened.game(present(session.id()));
    CHECK(loaded.steps().size() == 101);
    CHECK(loaded.board() == session.game().board());
}

TEST_CASE("what was reached before the first help stays ranked, and the game is listed once") {
    Window window;
    app::Session& session = window.take_up(seeded_game(3));
    play_and_save(session, 32);
    const game::Position fair = session.game().position();
    SUBCASE("a hint") {
        session.take_help();
    }
    SUBCASE("undo, and then other moves") {
        for (int undone = 0; undone < 20; ++undone)
            session.undo();
    }
    play_and_save(session, 40);
    session.take_help();

    const std::vector<store::Summary> ranked = window.table();
    REQUIRE(ranked.size() == 1);
    CHECK(ranked[0].score == fair.score);
    CHECK(ranked[0].moves == 32);
    CHECK(ranked[0].largest == core::largest_tile(fair.board));
    CHECK(window.game(ranked[0].id).board() == fair.board);
    CHECK(window.table({}, true).at(0).moves == session.game().cursor());
    REQUIRE(window.history().size() == 1);
    CHECK(store::number_of(ranked[0].id) == store::number_of(window.latest().id));

    window.records.delete_game(window.latest().id);
    CHECK(window.table().empty());
}

TEST_CASE("undoing a finished game leaves its score and replay ranked") {
    Window window;
    app::Session& session = window.take_up(seeded_game(3, {3, 3}));
    play_and_save(session, 1000);
    const game::Position end = session.game().position();
    session.take_help();
    CHECK(session.is_ranked());
    session.undo();
    session.undo();
    const std::vector<store::Summary> ranked = window.table({3, 3});
    REQUIRE(ranked.size() == 1);
    CHECK(ranked[0].over);
    CHECK(window.game(ranked[0].id).board() == end.board);
    CHECK(window.latest().moves == end.moves - 2);
}

TEST_CASE("a refused undo is no help, and redo does not take help back") {
    Window window;
    app::Session& session = window.take_up(seeded_game(3));
    CHECK_FALSE(session.undo());
    CHECK(session.is_ranked());
    play_and_save(session, 1);
    session.undo();
    session.redo();
    CHECK_FALSE(session.is_ranked());
}

TEST_CASE("the clock starts with the first move, and thinking outlasts quitting") {
    const TemporaryFolder folder;
    {
        Window window(folder.path());
        app::Session& session = window.take_up(seeded_game(42));
        session.attend(0s);
        session.attend(7s);
        session.move(Direction::left);
        session.pass_time(27s);
        window.desk.save_before_leaving();
    }
    Window window(folder.path());
    window.desk.continue_latest();
    app::Session& session = *window.desk.session();
    session.attend(1000s);
    session.attend(1001s);
    session.move(Direction::down);
    CHECK(session.game().steps()[0].delay == 0);
    CHECK(session.game().steps()[1].delay == 21'000);
    CHECK(session.game().play_time == 21s);

    // Play time stops after a minute without a key, but the board is still in view.
    session.attend(1601s);
    session.move(Direction::right);
    CHECK(session.game().steps()[2].delay == 600'000);
    CHECK(session.game().play_time == 81s);
}

TEST_CASE("two windows on one game") {
    const TemporaryFolder folder;
    Window one(folder.path());
    Window two(folder.path());
    one.roster.register_and_sign_in("Ann", "");
    two.roster.arrive("Ann", {});
    const store::GameId id = one.keep(random_game(1, {}, 10), one.desk.player().id);
    app::Session& first = one.resume(id);
    app::Session& second = two.resume(id);
    const auto idle = [&] {
        second.attend(0s);
        second.pass_time(5s);
        two.desk.save_before_leaving();
    };

    SUBCASE("cannot mix their moves, or show each other's future") {
        play_and_save(first, 3);
        play_and_save(second, 7);
        play_and_save(first, 2);
        CHECK_CONTAINS(two.told(), "assisted copy, game 2");
        CHECK(one.game(id).board() == first.game().board());
        CHECK(one.game(present(second.id())).board() == second.game().board());
        CHECK(first.is_ranked());
        CHECK(second.game().setup().seed != first.game().setup().seed);
        CHECK(one.table().size() == 1);
    }
    SUBCASE("do not copy it when one only watches") {
        play_and_save(first, 3);
        idle();
        CHECK(one.history().size() == 1);
        CHECK(one.game(id).cursor() == 13);
    }
    SUBCASE("share a hint") {
        second.take_help();
        second.save();
        play_and_save(first, 1);
        CHECK_FALSE(first.is_ranked());
        CHECK_CONTAINS(one.told(), "another window");
        CHECK(one.table().at(0).moves == 10);
    }
    SUBCASE("leave it ranked if one finishes it and the other asks for help") {
        play_and_save(first, 10'000);
        second.take_help();
        idle();
        play_and_save(second, 2);
        REQUIRE(one.table().size() == 1);
        CHECK(one.table()[0].id == id);
        CHECK(one.table()[0].score == first.game().position().score);
    }
    SUBCASE("leave it deleted unless the other moves") {
        one.records.delete_game(id);
        idle();
        CHECK(one.history().empty());
        CHECK_CONTAINS(error_of([&] { two.desk.continue_latest(); }), "no unfinished game");
        play_and_save(second, 1);
        CHECK_CONTAINS(two.told(), "deleted in another window; your moves go to an assisted copy");
        CHECK(one.latest().moves == 11);
    }
    SUBCASE("leave its player deleted, and give further moves to the guest") {
        one.roster.delete_player();
        idle();
        CHECK(one.history().empty());
        play_and_save(second, 1);
        CHECK_CONTAINS(two.told(), "the guest's assisted game 2");
        CHECK(one.latest().moves == 11);
    }
}

TEST_CASE("moves and help made while the store fails are saved when it recovers") {
    Window window;
    app::Session& session = window.take_up(seeded_game(1, {5, 5}));
    play_and_save(session, 5);
    window.run_sql("PRAGMA query_only = ON");
    play_and_save(session, 100);
    session.take_help();
    play_and_save(session, 100);
    CHECK_CONTAINS(present(session.save_error()), "read-only");
    CHECK(window.game(present(session.id())).cursor() == 205);
    window.run_sql("PRAGMA query_only = OFF");
    CHECK(window.latest().moves == 205);
    CHECK_FALSE(session.save_error());
    CHECK(window.table({5, 5}).at(0).moves == 105);
}

TEST_CASE("restart keeps a chosen board, and playing from a position deals afresh") {
    Window window;
    const core::Board board = game::parse_board("2,2,0/0,0,0/0,0,0");
    window.desk.start({{{3, 3}, 50, 6}, std::nullopt, board});
    play_and_save(*window.desk.session(), 4);
    window.desk.restart();
    CHECK(window.desk.session()->game().board() == board);
    CHECK(window.desk.session()->game().rules() == game::Rules{{3, 3}, 50, 6});
    CHECK_FALSE(window.desk.session()->is_ranked());

    const game::Game original = random_game(5, {}, 20);
    window.desk.play_from(original, 20);
    CHECK(window.desk.session()->game().board() == original.board());
    CHECK(window.desk.session()->game().setup().seed != 5);
    window.desk.restart();
    CHECK(window.desk.session()->is_ranked());
}

TEST_CASE("only the first daily attempt counts, and days in a row make a streak") {
    using enum app::Desk::Attempt;
    Window window;
    const auto attempt = [&](int days_ago, std::size_t moves) {
        window.today = test_day - std::chrono::days(days_ago);
        window.desk.start_daily(anew);
        play_and_save(*window.desk.session(), moves);
        return present(window.desk.session()->id());
    };
    for (const int ago : {4, 2, 1})
        attempt(ago, 3);
    window.today = test_day;
    CHECK(window.records.daily_streak() == 2);
    const store::GameId first = attempt(0, 15);
    window.desk.session()->take_help();
    play_and_save(*window.desk.session(), 5);
    CHECK(window.told().empty());
    attempt(0, 50);
    CHECK_CONTAINS(window.told(), "does not count");
    const app::LeaderboardQuery daily{window.records.daily_leaderboard()};
    CHECK(window.records.daily_streak() == 3);
    REQUIRE(window.records.top_games(daily).size() == 1);
    CHECK(window.records.top_games(daily)[0].moves == 15);
    window.desk.start_daily(resumed);
    CHECK(window.desk.session()->id() == first);

    CHECK(window.table().empty());
    CHECK(window.records.standing_of(window.take_up(seeded_game(1))).best == 0);
    window.records.delete_game(first);
    attempt(0, 60);
    CHECK(window.records.top_games(daily).empty());
}

} // namespace
} // namespace testing
