#include "store/schema.h"
#include "support/stored.h"

namespace testing {
namespace {

os::Path refuge_in(const TemporaryFolder& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        if (contains(os::path_text(entry.path().filename()), "damaged") &&
            entry.path().extension() == ".db")
            return entry.path();
    return {};
}

TEST_CASE("a store of version 1 opens whole") {
    const TemporaryFolder folder;
    os::replace_file(folder / "2048.db", fixture("store-1.db"));
    store::Store store(folder.path());
    game::Game unfinished =
        stored_game(store, present(store::latest_unfinished_game(store, guest)).id);
    CHECK(game::board_text(unfinished.board()) == "2,0,2,8/0,0,0,0/0,0,0,2/0,0,0,0");
    CHECK(unfinished.redo());
    const store::Summary finished =
        present(store::latest_game(store, present(store::find_player(store, "小明")).id));
    CHECK(finished.score == 196);
    CHECK(game::board_text(stored_game(store, finished.id).board()) == "4,16,4/2,32,8/8,4,2");
}

TEST_CASE("a migration happens whole or not at all") {
    store::Store store = store::Store::temporary();
    std::vector<const char*> scripts(store::migrations().begin(), store::migrations().end());
    const auto version = static_cast<int>(scripts.size());
    scripts.insert(scripts.end(), {"CREATE TABLE added (x)", "NOT SQL"});
    CHECK_THROWS_AS(store::migrate(store.for_writing(), scripts), store::Error);
    CHECK(store::schema_version(store.for_reading(), scripts) == version);
    scripts.pop_back();
    store::migrate(store.for_writing(), scripts);
    CHECK(store::schema_version(store.for_reading(), scripts) == version + 1);
}

TEST_CASE("a damaged store is set aside as it was, and play is saved in a new one") {
    const std::string whole = fixture("store-1.db");
    const std::size_t first_table_page = whole.find("guest") / 1024 * 1024;
    const std::string overwritten = std::string(whole).replace(first_table_page, 1024, 1024, 'x');
    for (const std::string& damaged :
         {std::string("garbage"), std::string("S"), std::string(5000, 'x'), whole.substr(0, 50),
          whole.substr(0, whole.size() / 2), overwritten}) {
        CAPTURE(damaged.size());
        const TemporaryFolder folder;
        os::replace_file(folder / "2048.db", damaged);
        store::Store store(folder.path());
        app::Session session(store, notices(), guest, seeded_game(1));
        play_and_save(session, 3);
        REQUIRE_FALSE(refuge_in(folder).empty());
        CHECK_CONTAINS(present(store.take_notice()), os::path_text(refuge_in(folder).filename()));
        CHECK(content_of(refuge_in(folder)) == damaged);
        CHECK(present(store::latest_game(store, guest)).moves == 3);
    }
}

TEST_CASE("a store from a newer release is left untouched") {
    const TemporaryFolder folder;
    store::Store(folder.path()).for_writing().run("PRAGMA user_version = 999");
    const std::string before = content_of(folder / "2048.db");
    {
        store::Store store(folder.path());
        app::Session session(store, notices(), guest, seeded_game(1));
        play_and_save(session, 3);
        CHECK_CONTAINS(present(session.trouble()), "newer release");
        CHECK(store.hides_games());
    }
    CHECK(content_of(folder / "2048.db") == before);
}

TEST_CASE("damaged moves spoil only their own game") {
    store::Store store = store::Store::temporary();
    const store::GameId spoilt = keep(store, guest, random_game(1, {}, 20));
    const store::GameId sound = keep(store, guest, random_game(2, {}, 20));
    store.for_writing().run("UPDATE steps SET data = x'ffffffffffff' WHERE game = ?", spoilt);
    CHECK_CONTAINS(error_of([&] { store::load_game(store, spoilt); }), "damaged");
    CHECK(stored_game(store, sound).cursor() == 20);
}

TEST_CASE("with no folder to write to, the store is empty and says why") {
    const TemporaryFolder folder;
    os::replace_file(folder / "file", "");
    for (const auto& place : {std::optional<os::Path>(), std::optional(folder / "file/below")}) {
        store::Store store(place);
        CHECK(store.trouble());
        CHECK(store::history(store, guest).empty());
        CHECK_THROWS_AS(store.for_writing(), store::Error);
    }
}

} // namespace
} // namespace testing
