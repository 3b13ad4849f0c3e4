#include "support/computer.h"
#include "support/driver.h"

namespace testing {
namespace {

struct BackupDriver : Driver {
    explicit BackupDriver(ui::Extent size = {80, 24})
        : Driver(size, {}, ui::ColourDepth::indexed, Kept::on_disk) {}

    void choose_in_records(const char* row) {
        open_menu();
        choose("Records");
        choose(row);
    }

    void enter_path(const os::Path& path) {
        press("end ctrl-u");
        send(ui::Paste{os::path_text(path)});
        press("enter");
    }

    void restore(const os::Path& path) {
        choose_in_records("Restore");
        press("end enter");
        enter_path(path);
    }
};

TEST_CASE("the menu backs up in the background, by the same rule as the command") {
    const TemporaryFolder stick;
    os::replace_file(stick / "thesis.txt", "My thesis");
    BackupDriver driver;
    driver.program.keep(random_game(1, {}, 20));
    driver.choose_in_records("Back up");
    driver.enter_path(stick / "thesis.txt");
    driver.require_screen("Prompt");
    CHECK_CONTAINS(driver.screen(), "Cannot write");
    CHECK(content_of(stick / "thesis.txt") == "My thesis");

    // While the worker is busy with something else, the screen can only be waiting.
    std::promise<void> release;
    const auto busy = driver.program.adviser.slow_worker.start(
        [released = release.get_future().share()](app::JobState&, engine::Engine&) {
            released.wait();
            return true;
        });
    driver.enter_path(stick / "games.db");
    CHECK_CONTAINS(driver.screen(), "Copying games");
    CHECK_FALSE(exists(stick / "games.db"));
    release.set_value();
    driver.wait_for("Backed up 1 game");
    CHECK(Computer().restore({stick / "games.db"}).merged.added == 1);
}

TEST_CASE("the menu restores, says whose games came, and signs in only with the password") {
    Computer there;
    there.roster.register_and_sign_in("Ann", "sesame");
    there.play(1, 20);
    BackupDriver here;
    SUBCASE("a file that is typed") {
        here.restore(there / "gmaes.db");
        CHECK_CONTAINS(here.screen(), "Cannot read");
        here.enter_path(there.backup());
    }
    SUBCASE("one in a folder that is typed") {
        there.back_up({there / "games.db"});
        here.restore(there.path());
        here.choose("games.db");
    }
    SUBCASE("one that is found") {
        there.back_up({here.folder / "found.db"});
        here.choose_in_records("Restore");
        here.choose("found.db");
    }
    here.wait_for("Play as Ann");
    CHECK_CONTAINS(here.screen(), "Games added: 1.");
    CHECK(present(here.program.roster.find(std::nullopt)).id == guest);
    here.press("enter");
    here.type("guess");
    here.press("enter");
    CHECK(here.program.roster.current().id == guest);
    here.press("ctrl-u");
    here.type("sesame");
    here.press("enter");
    CHECK(here.program.latest().moves == 20);
}

TEST_CASE("the smallest window lists backups by their names") {
    Computer there;
    there.play(1, 20);
    BackupDriver here({24, 8});
    const std::array names{"2048-backup-2024-10-03", "2048-backup-2024-10-04"};
    for (const std::string name : names)
        there.back_up({there / (name + ".db")});
    here.open(ui::ask_what_to_restore);
    here.press("end enter");
    here.enter_path(there.path());
    for (const char* name : names)
        CHECK_CONTAINS(here.screen(), name);
}

TEST_CASE("the menu asks for the password of a player whose games a backup adds to") {
    Computer there;
    there.roster.register_and_sign_in("Ann", "");
    there.play(1, 20);
    BackupDriver here;
    here.program.roster.register_and_sign_in("Ann", "sesame");
    here.restore(there.backup());
    here.wait_for("adds to the games of Ann");
    here.type("sesame");
    here.press("enter");
    here.wait_for("Games added: 1.");
    CHECK(here.program.latest().moves == 20);
}

} // namespace
} // namespace testing
