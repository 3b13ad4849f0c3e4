#include "support/stored.h"

#include <algorithm>

namespace testing {
namespace {

TEST_CASE("a saved game comes back with its board, time and undo history") {
    const TemporaryFolder folder;
    store::Store store(folder.path());
    app::Session session(store, notices(), guest, seeded_game(UINT64_MAX, {6, 6}));
    session.add_play_time(game::Duration(1234));
    play_and_save(session, 300);
    for (int undone = 0; undone < 200; ++undone)
        session.undo();
    session.save();

    store::Store reopened(folder.path());
    game::Game loaded =
        stored_game(reopened, present(store::latest_unfinished_game(reopened, guest)).id);
    CHECK(loaded.board() == session.game().board());
    CHECK(loaded.cursor() == 100);
    CHECK(loaded.play_time.count() == 1234);
    CHECK(loaded.assisted);
    CHECK(std::ranges::equal(loaded.steps(), session.game().steps()));

    play_and_save(session, 1);
    loaded = stored_game(reopened, present(session.id()));
    CHECK(loaded.steps().size() == 101);
    CHECK(loaded.board() == session.game().board());
}

TEST_CASE("undoing a finished clean game leaves its score and replay") {
    store::Store store = store::Store::temporary();
    app::Session session(store, notices(), guest, seeded_game(3, {3, 3}));
    play_and_save(session, 1000);
    const game::Position end = session.game().position();
    session.mark_assisted();
    session.undo();
    session.undo();
    session.save();
    const auto ranked = store::leaderboard(store, {{3, 3}, 10, false, {}});
    REQUIRE(ranked.size() == 1);
    CHECK(ranked[0].score == end.score);
    CHECK(stored_game(store, ranked[0].id).board() == end.board);
    CHECK(present(store::latest_game(store, guest)).moves == end.moves - 2);
    CHECK(store::leaderboard(store, {{3, 3}, 10, true, {}}).size() == 1);
}

TEST_CASE("a refused undo does not make a game assisted, and redo does not take it back") {
    store::Store store = store::Store::temporary();
    app::Session session(store, notices(), guest, seeded_game(3));
    CHECK_FALSE(session.undo());
    CHECK_FALSE(session.game().assisted);
    play_and_save(session, 1);
    session.undo();
    session.redo();
    CHECK(session.game().assisted);
}

TEST_CASE("two windows on one game") {
    const TemporaryFolder folder;
    store::Store first_store(folder.path());
    store::Store second_store(folder.path());
    const store::GameId id = keep(first_store, guest, random_game(1, {}, 10));
    app::Session first(first_store, notices(), guest, present(store::load_game(first_store, id)));
    app::Session second(second_store, notices(), guest,
                        present(store::load_game(second_store, id)));

    SUBCASE("cannot mix their moves") {
        play_and_save(first, 3);
        play_and_save(second, 7);
        play_and_save(first, 2);
        CHECK_CONTAINS(notices().take().back().words, "another window");
        CHECK(stored_game(first_store, id).board() == first.game().board());
        CHECK(stored_game(first_store, present(second.id())).board() == second.game().board());
        CHECK_FALSE(first.game().assisted);
        CHECK(second.game().assisted);
    }
    SUBCASE("do not copy it when one only watches") {
        play_and_save(first, 3);
        second.add_play_time(game::Duration(1000));
        second.save();
        CHECK(store::history(first_store, guest).size() == 1);
        CHECK(stored_game(first_store, id).cursor() == 13);
    }
    SUBCASE("share a hint") {
        second.mark_assisted();
        second.save();
        play_and_save(first, 1);
        CHECK(first.game().assisted);
    }
    SUBCASE("keep it if one deletes it") {
        store::delete_game(second_store, id);
        play_and_save(first, 1);
        CHECK(stored_game(first_store, present(first.id())).cursor() == 11);
    }
}

TEST_CASE("moves made while the store fails are saved when it recovers") {
    store::Store store = store::Store::temporary();
    app::Session session(store, notices(), guest, seeded_game(1, {5, 5}));
    play_and_save(session, 5);
    store.for_reading().run("PRAGMA query_only = ON");
    play_and_save(session, 200);
    CHECK_CONTAINS(present(session.trouble()), "read-only");
    store.for_reading().run("PRAGMA query_only = OFF");
    session.save();
    CHECK_FALSE(session.trouble());
    CHECK(stored_game(store, present(session.id())).board() == session.game().board());
    CHECK(store::history(store, guest).size() == 1);
}

} // namespace
} // namespace testing
