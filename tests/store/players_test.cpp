#include "support/stored.h"

namespace testing {
namespace {

TEST_CASE("a name stays text") {
    store::Store store = store::Store::temporary();
    for (const char* name : {"小明", "'); DROP TABLE x;--", "%s%n", "../..", "\"q\" {}"}) {
        const store::Player player = store::register_player(store, name, "");
        CHECK(present(store::find_player(store, name)).id == player.id);
    }
    CHECK(store::register_player(store, "  Ann ", "").name == "Ann");
    const std::vector<std::array<std::string, 2>> refused{
        {"ann", "taken"},        {"GUEST", "taken"},
        {"", "1 to 20"},         {std::string(200, 'a'), "1 to 20"},
        {"a\x1b[Ab", "control"}, {"a\xff", "control"}};
    for (const auto& bad : refused)
        CHECK_CONTAINS(error_of([&] { store::register_player(store, bad[0], ""); }), bad[1]);
}

TEST_CASE("a password is hashed with Argon2id, and can be changed or removed") {
    store::Store store = store::Store::temporary();
    const store::PlayerId ann = store::register_player(store, "Ann", "秘密 one").id;
    CHECK(store.for_reading().find("SELECT password LIKE '$argon2id$%' FROM players WHERE id = ?",
                                   ann) == 1);
    CHECK(store::password_matches(store, ann, "秘密 one"));
    CHECK_FALSE(store::password_matches(store, ann, ""));
    store::set_password(store, ann, "two");
    CHECK_FALSE(store::password_matches(store, ann, "秘密 one"));
    store::set_password(store, ann, "");
    CHECK_FALSE(present(store::find_player(store, "Ann")).has_password);
}

TEST_CASE("games follow their player through adoption, renaming and deletion") {
    store::Store store = store::Store::temporary();
    keep(store, guest, random_game(1, {}, 20));
    const store::PlayerId ann = store::register_player(store, "Ann", "").id;
    store::sign_in(store, ann);
    store::adopt_guest_games(store, ann);
    store::rename_player(store, ann, "ANN");
    CHECK(store::history(store, guest).empty());
    CHECK(store::leaderboard(store, {}).at(0).player.name == "ANN");
    CHECK(store::signed_in_player(store).id == ann);
    store::delete_player(store, ann);
    CHECK(store::signed_in_player(store).id == guest);
    CHECK(store.for_reading().find("SELECT count(*) FROM steps") == 0);
}

TEST_CASE("leaderboards keep sizes, odds and assisted games apart") {
    store::Store store = store::Store::temporary();
    const store::GameId low = keep(store, guest, random_game(1, {}, 20));
    const store::GameId high = keep(store, guest, random_game(2, {}, 60));
    const store::GameId equal_but_later = keep(store, guest, random_game(2, {}, 60));
    keep(store, guest, seeded_game(3));
    keep(store, guest, random_game(4, {5, 5}, 300));
    const store::GameId imported =
        store::import_game(store, guest, {random_game(5, {}, 100), "", {}});

    const auto table = store::leaderboard(store, {});
    REQUIRE(table.size() == 3);
    CHECK(std::array{table[0].id, table[1].id, table[2].id} ==
          std::array{high, equal_but_later, low});
    CHECK(store::rank_of(store, {}, equal_but_later) == 2);
    CHECK(store::best_score(store, guest, {}) == table[0].score);
    CHECK(store::leaderboard(store, {{}, 10, true, {}}).at(0).id == imported);
    CHECK(store::leaderboard(store, {{}, 50, false, {}}).empty());
    CHECK(present(store::latest_game(store, guest)).id == imported);
}

TEST_CASE("statistics count wins and the quickest way to the goal") {
    store::Store store = store::Store::temporary();
    game::Game quick = game_from_board("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    quick.play(core::Direction::left, 900);
    quick.play(core::Direction::right, 50);
    game::Game slow = game_from_board("1024,512,512,0/0,0,0,0/0,0,0,0/0,0,0,0");
    for (int move = 0; move < 2; ++move)
        slow.play(core::Direction::left, 300);
    for (const game::Game& game : {quick, slow, random_game(1, {}, 1)})
        keep(store, guest, game);
    const store::Statistics totals = store::statistics(store, guest, {});
    CHECK(totals.scores.size() == 3);
    CHECK(totals.wins == 2);
    CHECK(totals.largest_tiles.at(11) == 2);
    CHECK(totals.shortest_win == 1U);
    CHECK(present(totals.fastest_win).count() == 600);
}

TEST_CASE("only the first daily attempt counts, and days in a row make a streak") {
    using std::chrono::days;
    store::Store store = store::Store::temporary();
    const std::chrono::sys_days today{days(20'000)};
    const auto attempt = [&](std::chrono::sys_days day, std::size_t moves) {
        app::Session session(store, notices(), guest, game::Game(game::daily_setup(day)));
        play_and_save(session, moves);
        return present(session.id());
    };
    for (const int ago : {4, 2, 1})
        attempt(today - days(ago), 3);
    CHECK(store::daily_streak(store, guest, today) == 2);
    const store::GameId first = attempt(today, 5);
    const store::GameId second = attempt(today, 50);
    const store::Ladder daily{{}, 10, false, today};
    CHECK(store::daily_streak(store, guest, today) == 3);
    CHECK(store::rank_of(store, daily, first) == 1);
    CHECK_FALSE(store::rank_of(store, daily, second));
    CHECK(store::leaderboard(store, {}).empty());
    store::delete_game(store, first);
    attempt(today, 60);
    CHECK(store::leaderboard(store, daily).empty());
}

} // namespace
} // namespace testing
