// What a release has offered keeps working, and what it stored keeps opening.

#include "support/home.h"

#include <csignal>
#include <thread>

namespace testing {
namespace {

using std::filesystem::perms;

void lay_old_store(const Home& home) {
    os::create_private_folder(home.data());
    os::replace_file(home.data() / "2048.db", fixture("store-1-players.db"));
}

// Runs the rows of the fixture whose arguments pass the test, each on a store as 1.0.0 left it.
void check_old_answers(const std::function<Outcome(const Home&, std::string_view)>& run,
                       const std::function<bool(std::string_view)>& wanted) {
    const std::string table = fixture("release-1.0.0.tsv");
    int rows = 0;
    for (const std::string_view row : text::split(table, "\n")) {
        const std::vector<std::string_view> fields = text::split(row, "\t");
        if (row.starts_with('#') || !wanted(fields[0])) continue;
        CAPTURE(std::string(fields[0]));
        const Home home;
        lay_old_store(home);
        const Outcome outcome = run(home, fields[0]);
        CHECK(std::to_string(outcome.status) == fields[1]);
        std::size_t at = 0;
        for (const std::string_view piece : text::split(fields.size() > 2 ? fields[2] : "", " "))
            REQUIRE_MESSAGE((at = outcome.output.find(piece, at)) != std::string::npos, piece,
                            " is not in ", outcome.output);
        ++rows;
    }
    CHECK(rows >= 10);
}

bool only_reads(std::string_view arguments) {
    return arguments.starts_with("games") || arguments.starts_with("scores") ||
           arguments.starts_with("check") || arguments.starts_with("export");
}

TEST_CASE("the commands, flags, exit codes, JSON fields, seeds and rankings of 1.0.0 hold") {
    check_old_answers([](const Home& home, std::string_view arguments) { return home(arguments); },
                      [](std::string_view /*arguments*/) { return true; });
}

TEST_CASE("a read-only store of 1.0.0 gives the same answers, and is left as it was") {
    check_old_answers(
        [](const Home& home, std::string_view arguments) {
            home.set_modes(static_cast<perms>(0555), static_cast<perms>(0444));
            Launch launch = home.launch(arguments);
            launch.unprivileged = true;
            Outcome outcome = run_to_end(launch);
            home.set_modes(perms::owner_all, perms::owner_all);
            CHECK((content_of(home.data() / "2048.db") == fixture("store-1-players.db")));
            return outcome;
        },
        only_reads);
}

TEST_CASE("kill -9 in mid-migration leaves a store of 1.0.0 that opens whole") {
    const Home unharmed;
    lay_old_store(unharmed);
    const std::string ranking = unharmed("scores --size 3 --json").output;
    const std::string fastest = unharmed("scores --size 3 --fastest --goal 8 --json").output;
    REQUIRE(contains(fastest, "\"split\":"));
    core::Generator generator{4};
    for (int round = 0; round < effort(15, 200); ++round) {
        const Home home;
        lay_old_store(home);
        Child child(home.launch("--plain"));
        // The log appears as the store is opened, just before it is migrated.
        spin_until([&] { return std::filesystem::exists(home.data() / "2048.db-wal"); });
        std::this_thread::sleep_for(std::chrono::microseconds(random_below(generator, 3'000)));
        child.signal(SIGKILL);
        child.finish();
        REQUIRE(home("scores --size 3 --json").output == ranking);
        REQUIRE(home("scores --size 3 --fastest --goal 8 --json").output == fastest);
    }
}

TEST_CASE("every config value of 1.0.0 is still taken") {
    const Home home;
    std::string config = fixture("config-1");
    for (const std::string_view setting :
         {"theme classic dark colour-blind high-contrast monochrome default mono colorblind",
          "lang auto en zh zh_CN", "animation off fast normal slow", "sound off bell tones",
          "level instant fast deep", "autoplay slow normal fast flat-out", "mouse on off",
          "colours auto 256 8 none", "ascii on off", "welcome on off", "lang en", "key.undo e",
          "key.delete f", "key.export i", "key.first b"}) {
        const std::vector<std::string_view> words = text::split(setting, " ");
        for (const std::string_view value : std::span(words).subspan(1))
            config.append(words[0]).append(" = ").append(value) += '\n';
    }
    home.write_config(config);
    Child child(home.on_terminal("--seed 42"));
    child.wait_for("Undo");
    child.send("aseq");
    CHECK(child.finish() == 0);
    CHECK(home.last_game().cursor() == 1);
    CHECK_FALSE(contains(child.output, "config"));
}

} // namespace
} // namespace testing
