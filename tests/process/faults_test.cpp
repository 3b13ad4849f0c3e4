#include "support/home.h"
#include "test_paths.h"
#include "text/numbers.h"

#include <algorithm>
#include <csignal>
#include <list>
#include <sys/resource.h>
#include <thread>

namespace testing {
namespace {

std::string rounds_of_moves(int rounds) {
    std::string commands;
    for (int round = 0; round < rounds; ++round)
        commands += "a\ns\nd\nw\n";
    return commands;
}

// The move count in the last whole state that line mode printed.
std::optional<std::uint64_t> moves_shown(std::string_view output) {
    constexpr std::string_view field = "\"moves\":";
    output = output.substr(0, output.rfind('\n') + 1);
    if (output.empty()) return std::nullopt;
    output.remove_prefix(output.rfind(field) + field.size());
    return text::parse_number(output.substr(0, output.find(',')));
}

void kill_soon(Child& child, core::Generator& generator, int within_microseconds) {
    std::this_thread::sleep_for(
        std::chrono::microseconds(random_below(generator, within_microseconds)));
    child.signal(SIGKILL);
    child.finish();
}

std::vector<store::Summary> games_in_sound_store(const Home& home) {
    Window window(home.data());
    REQUIRE(window.told().empty());
    REQUIRE_FALSE(window.store.save_error());
    REQUIRE(window.find("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
    return window.history();
}

TEST_CASE("kill -9 during play loses no shown move and counts no game twice") {
    const Home home;
    core::Generator generator{1};
    std::uint64_t stored = present(moves_shown(home("--plain --json --size 10 --seed 1").output));
    for (int round = 0; round < effort(20, 600); ++round) {
        Child child(home.launch("--plain --json --continue"));
        child.send(rounds_of_moves(50));
        child.wait_for("\n");
        kill_soon(child, generator, 15'000);
        REQUIRE(games_in_sound_store(home).size() == 1);
        const std::uint64_t shown = present(moves_shown(child.output));
        REQUIRE(shown >= stored);
        stored = home.last_game().cursor();
        REQUIRE(stored >= shown);
        REQUIRE(stored <= shown + 1);
    }
    CHECK(stored > 0);
}

TEST_CASE("kill -9 during an import leaves all of the game or none") {
    const std::string record =
        game::write_game({random_game(1, {10, 10}, 5'000), "", {}}, game::Format::record);
    const Home home;
    core::Generator generator{2};
    std::size_t known = 0;
    for (int round = 0; round < effort(10, 200); ++round) {
        Child child(home.launch("import -"));
        child.send(record);
        child.close_input();
        kill_soon(child, generator, 15'000);
        const std::size_t found = games_in_sound_store(home).size();
        REQUIRE(found <= known + 1);
        if (!child.output.empty()) REQUIRE(found == known + 1);
        if (found > 0) REQUIRE(home.last_game().cursor() == 5'000);
        known = found;
    }
}

TEST_CASE("kill -9 during the first migration leaves a store that opens") {
    core::Generator generator{3};
    for (int round = 0; round < effort(10, 200); ++round) {
        const Home home;
        Child child(home.launch("--plain --json"));
        spin_until([&] { return std::filesystem::exists(home.data() / "2048.db"); });
        kill_soon(child, generator, 8'000);
        REQUIRE(games_in_sound_store(home).size() >= (child.output.empty() ? 0U : 1U));
    }
}

TEST_CASE("eight windows play at once, from the store's first moment") {
    const Home home;
    const int rounds = effort(25, 500);
    std::list<Child> windows;
    for (int seed = 0; seed < 8; ++seed)
        windows.emplace_back(home.launch("--plain --size 10 --seed " + std::to_string(seed)));
    for (Child& window : windows) {
        window.send(rounds_of_moves(rounds));
        window.close_input();
    }
    spin_until([&] {
        return std::ranges::count_if(windows, [](Child& window) {
                   return window.read_some(std::chrono::milliseconds(5));
               }) == 0;
    });
    for (Child& window : windows)
        CHECK(window.finish() == 0);
    const auto games = games_in_sound_store(home);
    REQUIRE(games.size() == 8);
    Window reader(home.data());
    for (const store::Summary& summary : games)
        CHECK(reader.game(summary.id).cursor() == 4U * rounds);
}

TEST_CASE("a disk that fills mid-game and frees up again costs no move") {
    const Home home;
    Child child(home.launch("--plain --json --size 10 --seed 1"));
    child.wait_for("\"saved\":true");
    const auto limit_files_to = [&](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        REQUIRE(prlimit(child.id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
    };
    limit_files_to(1);
    child.send(rounds_of_moves(50));
    child.wait_for("\"moves\":200,");
    child.wait_for("\"saved\":false");
    limit_files_to(RLIM_INFINITY);
    child.send("a\n");
    child.wait_for("\"saved\":true");
    child.signal(SIGKILL);
    child.finish();
    CHECK_CONTAINS(child.errors, "not saving");
    CHECK(games_in_sound_store(home).size() == 1);
    CHECK(home.last_game().cursor() == 201);
}

TEST_CASE("with a read-only or missing home, play goes on and says that it is not saving") {
    using std::filesystem::perms;
    const Home home;
    home("--plain --seed 42", "a\ns\n");
    home.set_modes(static_cast<perms>(0555), static_cast<perms>(0444));
    Launch read_only = home.launch("--plain --json --continue");
    Launch missing{
        {"--plain", "--json", "--seed", "42"},
        {{"HOME", os::path_text(home / "missing")}, {"TMPDIR", os::path_text(home.path())}}};
    Launch unset{missing.arguments, {{"TMPDIR", os::path_text(home.path())}}};
    for (Launch* launch : {&read_only, &missing, &unset}) {
        launch->unprivileged = true;
        const Outcome outcome =
            run_to_end(*launch, launch == &read_only ? "d\nw\n" : "a\ns\nd\nw\n");
        CHECK(outcome.status == 0);
        CHECK(moves_shown(outcome.output) == 4U);
        CHECK_CONTAINS(outcome.errors, "not saving");
    }
    home.set_modes(perms::owner_all, perms::owner_all);
}

TEST_CASE("a store that becomes writable again is saved to, in both fronts") {
    using std::filesystem::perms;
    for (const bool on_screen : {false, true}) {
        const Home home;
        home("--plain --seed 42", "a\n");
        home.set_modes(perms::all, static_cast<perms>(0444));
        Launch launch =
            on_screen ? home.on_terminal("--continue") : home.launch("--plain --continue");
        launch.unprivileged = true;
        Child child(launch);
        child.wait_for("Score");
        child.send("s\n");
        child.wait_for(on_screen ? "not saving" : "moves 2");
        permissions(home.data() / "2048.db", static_cast<perms>(0666));
        child.send("d\nquit\n");
        CHECK(child.finish() == 0);
        CHECK(home.last_game().cursor() == 3);
    }
}

TEST_CASE("moves that the store never took are left in a file, in both fronts") {
    for (const bool on_screen : {false, true}) {
        const Home home;
        Window(home.data()).run_sql("PRAGMA user_version = 999");
        Child child(on_screen ? home.on_terminal("--seed 42") : home.launch("--plain --seed 42"));
        child.wait_for("Score");
        child.send(on_screen ? "asq" : "a\ns\nexport\n");
        child.wait_for(on_screen ? "Keep playing" : "\nD 4 ");
        child.signal(SIGTERM);
        CHECK(child.finish() == 0);
        CHECK_CONTAINS(child.output + child.errors, "exports/unsaved.2048");
        CHECK(game::read_game(content_of(home.data() / "exports/unsaved.2048"), 0).game.cursor() ==
              2);
    }
}

// The sanitizers reserve terabytes of addresses, and cannot run under such a limit.
TEST_CASE("a hint without memory gives a message, and play goes on ranked" *
          doctest::skip(SANITIZED)) {
    for (const bool on_screen : {false, true}) {
        const Home home;
        Child child(on_screen ? home.on_terminal("--new") : home.launch("--plain"));
        child.wait_for("Score");
        const std::string pages = content_of("/proc/" + std::to_string(child.id()) + "/statm");
        const rlimit limit{std::stoul(pages) * 4096 + 3'000'000, RLIM_INFINITY};
        REQUIRE(prlimit(child.id(), RLIMIT_AS, &limit, nullptr) == 0);
        child.send(on_screen ? "iy" : "hint\n");
        child.wait_for("not enough memory");
        child.send("a\ns\nd\nquit\n");
        CHECK(child.finish() == 0);
        CHECK(home.last_game().cursor() > 0);
        CHECK_FALSE(home.last_game().assisted);
        if (on_screen) CHECK(child.terminal_echoes());
    }
}

TEST_CASE("a command that meets damage salvages the store, and answers from what was saved") {
    const Home home;
    std::size_t page = 0;
    {
        Window window(home.data());
        window.keep(random_game(1, {}, 20));
        page = present(
            window.find("SELECT rootpage FROM sqlite_master WHERE name = 'games_by_recency'"));
    }
    const std::string expected = home("games --json").output;
    os::replace_file(
        home.data() / "2048.db",
        content_of(home.data() / "2048.db").replace((page - 1) * 1024, 1024, 1024, 'x'));
    const Outcome outcome = home("games --json");
    CHECK(outcome.status == 0);
    CHECK(outcome.output == expected);
    CHECK_CONTAINS(outcome.errors, "saved from it: 1, lost: 0");
}

TEST_CASE("a truncated or garbage store is set aside, and the player is told where") {
    for (const std::string& damaged :
         {fixture("store-1.db").substr(0, 5000), std::string(5000, 'x')}) {
        const Home home;
        os::create_private_folder(home.data());
        os::replace_file(home.data() / "2048.db", damaged);
        check_refusal(home("games"), 1, "2048-damaged-");
        os::replace_file(home.data() / "2048.db", damaged);
        CHECK_CONTAINS(home("--plain --seed 42", "a\n").errors, "-2.db");
        CHECK(home.last_game().cursor() == 1);
    }
}

TEST_CASE("endless input is refused within 1 GB") {
    const Home home;
    for (const char* command : {"check /dev/zero", "import /dev/zero", "review /dev/urandom"}) {
        Launch launch = home.launch(command);
        // The sanitizers reserve terabytes of addresses.
        if (!SANITIZED) launch.memory_limit = 1'000'000'000;
        check_refusal(run_to_end(launch), 1, "64 MiB");
    }
    os::create_private_folder(home / ".config/2048-curses");
    std::filesystem::create_symlink("/dev/zero", home / ".config/2048-curses/config");
    CHECK_CONTAINS(home("games").errors, "1 MiB");
}

} // namespace
} // namespace testing
