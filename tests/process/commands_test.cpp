#include "support/home.h"

namespace testing {
namespace {

constexpr const char* state_after_four =
    R"({"board":[[2,0,2,8],[0,0,0,0],[0,0,0,2],[0,0,0,0]],"score":12,"moves":4,"max":8,"won":false,"over":false,"assisted":true)";

TEST_CASE("line mode answers each command with one line of JSON") {
    const Home home;
    const Outcome outcome = home("--plain --json --seed 42 --level instant",
                                 "LEFT\r\n\n s \nｄ\nup\nju\"mp\nhint\nundo\nredo\nquit\nleft\n");
    const auto replies = text::split(outcome.output, "\n");
    CHECK(outcome.status == 0);
    REQUIRE(replies.size() == 9);
    CHECK(replies[4].starts_with(state_after_four));
    CHECK_CONTAINS(replies[5], R"("error":"unknown command 'ju\"mp'")");
    CHECK_CONTAINS(replies[6], R"("best":")");
    CHECK_CONTAINS(replies[7], R"("moves":3)");
    CHECK(replies[8].starts_with(state_after_four));
    CHECK(home("--plain --json --continue").output.starts_with(state_after_four));
    CHECK(home("check last --json --lang zh").output.starts_with(state_after_four));
}

TEST_CASE("bad usage gets one line and status 2") {
    const std::vector<std::array<std::string, 2>> cases{
        {"--frob", "unknown option '--frob'"},
        {"-x", "'-x'"},
        {"--s 4", "could be --size, --seed, --stop-at"},
        {"hint 2,0,4,8 --size 3", "3x3"},
        {"--size", "needs a value"},
        {"--new=1", "takes no value"},
        {"--size 11", "--size: '11'"},
        {"--seed -1", "--seed"},
        {"--goal 100", "--goal"},
        {"--four-chance 101", "--four-chance"},
        {"--board 0,0/0,0", "no tile"},
        {"--board 2,0/0,0 --size 3", "the size is 3x3"},
        {"--theme pink", "classic"},
        {"--lang xx", "auto, en, "},
        {"hint 2,2/0,0 --aim 256", "auto, off, 512, 1024, 2048, 4096, 8192"},
        {"--daily --seed 1", "cannot be used with"},
        {"--continue --new", "cannot be used with"},
        {"--json", "--plain"},
        {"frob", "unknown command"},
        {"check", "missing"},
        {"games extra", "'extra'"},
        {"games --seed 1", "does not apply"},
        {"hint 2,3/0,0", "'3'"},
        {"bench --games 0", "--games"},
        {"scores --goal 64", "--fastest"},
        {"review last --threads 0", "--threads"},
        {"export last --format pgn", "record, verse"},
        {"--player a\x1b", "control"},
        {"--lang zh --frob", "未知选项"}};
    const Home home;
    for (const auto& bad : cases)
        check_refusal(home(bad[0]), 2, bad[1]);
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE("a bad file gets one line and status 1, and imports nothing") {
    const Home home;
    check_refusal(home("check nowhere"), 1, "cannot read nowhere");
    check_refusal(home("check /"), 1, "directory");
    check_refusal(home("check nowhere --lang zh"), 1, "没有这个文件");
    check_refusal(home("export 7"), 1, "no game 7");
    check_refusal(home("review last"), 1, "no last game");
    check_refusal(home("--plain --continue"), 1, "no unfinished game");
    check_refusal(home("import -", fixture("record-1.2048") + "L 2 a1\n"), 1, "line 43");
    CHECK(home("games --json").output == "[]\n");
}

TEST_CASE("a game goes in and comes out again in both formats") {
    const Home home;
    CHECK(home("import - --player 小明", fixture("record-1.2048")).status == 0);
    CHECK(home("export 1").output == fixture("record-1.2048"));
    CHECK(home("export last --format verse --player 小明").output.substr(12) ==
          fixture("verse-1.vrs").substr(12));
    CHECK_CONTAINS(home("scores --size 3 --assisted --json").output,
                   R"([{"id":1,"player":"小明","score":196,"moves":32,"max":32,"over":true)");
    CHECK(home("scores --size 3 --json").output == "[]\n");
    CHECK(home("games --json").output == "[]\n");
    CHECK_CONTAINS(home("games --player 小明").output, "3x3 Classic    196");
}

TEST_CASE("the engine's commands print their fields") {
    const Home home;
    CHECK(home("hint 2,4/4,2 --json").output.starts_with(R"({"best":null,"values":{})"));
    CHECK(home("hint 2,2/64,128 --json --four-chance 50")
              .output.starts_with(R"({"best":"left","values":{"left":8.0,"right":8.0})"));
    CHECK_CONTAINS(home("review - --json", "2048-record 1\nstart: 0,2/0,0\nL 2 b2").output,
                   R"("moves":[{"number":1,"played":"left","best":")");
    const std::string bench = home("bench --games 2 --stop-at 2048 --json").output;
    for (const char* field : {R"("games":2,"mean_score":)", R"("moves":)", R"("cpu_seconds":)",
                              R"("reached":{"2048":1.0)", R"("signature":")"})
        CHECK_CONTAINS(bench, field);
}

TEST_CASE("hint and review give the target and chances, and a board may come on standard input") {
    const Home home;
    CHECK_CONTAINS(home("hint - --json --size 2x3 --goal 32", "4 4 4 2 2 16\n").output,
                   R"("target":32,"chances":{"left":)");
    CHECK_CONTAINS(home("hint 0x1100000000000000 --json").output,
                   R"("exact":false,"personal":{"aim":512,"best":")");
    CHECK_FALSE(contains(home("hint 1100000000000000 --json --four-chance 50").output, "chances"));
    CHECK_CONTAINS(home("--plain --json --board -", "[[2,2],[0,0]]\nleft\n").output,
                   R"("score":4)");
    CHECK_CONTAINS(home("review last --json").output, R"("target":16,"chances":{)");
    CHECK_CONTAINS(
        home("check - --json", "2048-record 1\nstart: 2,2/4,0\nL 2 b2 9\nU 2 b2 70").output,
        R"("splits":{"8":70})");
}

TEST_CASE("export --output writes the whole file or nothing") {
    const Home home;
    const auto export_to = [&](const os::Path& file, const char* format, const std::string& game) {
        Launch launch = home.launch(std::string("export - --format ") + format + " --output");
        launch.arguments.push_back(os::path_text(file));
        return run_to_end(launch, game);
    };
    CHECK(export_to(home / "game", "record", fixture("record-1.2048")).output.empty());
    check_refusal(export_to(home / "game", "verse", "2048-record 1\nstart: 8,0/0,0"), 1,
                  "two tiles");
    check_refusal(export_to(home / "none/game", "record", fixture("record-1.2048")), 1,
                  "cannot write");
    CHECK(content_of(home / "game") == fixture("record-1.2048"));
    CHECK(export_to("/dev/stdout", "record", fixture("record-1.2048")).output ==
          fixture("record-1.2048"));
    check_refusal(export_to("/dev/full", "record", fixture("record-1.2048")), 1, "disk is full");
}

TEST_CASE("LANGUAGE is a list in order of preference") {
    const Home home;
    Launch launch = home.launch("--help");
    launch.environment.insert({{"LC_ALL", "en_US.UTF-8"}, {"LANGUAGE", "yue:zh_CN"}});
    CHECK(run_to_end(launch).output.starts_with("用法"));
    launch.environment["LANGUAGE"] = "en:zh_CN";
    CHECK(run_to_end(launch).output.starts_with("Usage"));
}

TEST_CASE("--player does not get round a password") {
    const Home home;
    Window(home.data()).roster.register_and_sign_in("Ann", "sesame");
    check_refusal(home("--plain --player ann", "sesame\n"), 1, "has a password");
    check_refusal(home("import - --player Ann", fixture("verse-1.vrs")), 1, "has a password");
    check_refusal(home("--plain --player Ann --password-file -", "guess\n"), 1, "wrong password");
    CHECK(home("--plain --player Ann --password-file -", "sesame\r\n").status == 0);

    Child typed(home.on_terminal("--new --player Ann"));
    typed.wait_for("password");
    typed.send("sesame\n");
    typed.wait_for("Score");
    CHECK_FALSE(contains(typed.output, "sesame"));
}

TEST_CASE("files go where XDG says, and are private") {
    using std::filesystem::perms;
    const Home home;
    Launch launch = home.launch("--plain");
    launch.environment["XDG_DATA_HOME"] = os::path_text(home / "data");
    run_to_end(launch);
    for (const char* folder : {"data", "data/2048-curses"})
        CHECK(std::filesystem::status(home / folder).permissions() == perms::owner_all);
    CHECK(std::filesystem::status(home / "data/2048-curses/2048.db").permissions() ==
          (perms::owner_read | perms::owner_write));
    home.write_config("lang = en\nsound = loud\n");
    CHECK_CONTAINS(home("--plain").errors, "config: line 2: 'loud'");
}

TEST_CASE("the language follows the locale, installed or not") {
    const std::vector<std::array<std::string, 3>> cases{
        {"zh_CN.UTF-8", "--help", "用法"},
        {"C", "--help", "Usage"},
        {"xx_YY.UTF-8", "--help", "Usage"},
        {"C", "--help --lang zh", "Usage"},
        {"zh_CN.GBK", "--help --lang zh", "Usage"},
        {"", "--help --lang zh", "用法"},
        {"zh_CN.UTF-8", "--help --lang en", "Usage"},
        {"zh_CN.UTF-8", "--version", "2048 1."}};
    const Home home;
    for (const auto& row : cases) {
        Launch launch = home.launch(row[1]);
        launch.environment["LC_ALL"] = row[0];
        CHECK(run_to_end(launch).output.starts_with(row[2]));
    }
}

TEST_CASE("check and replay say where the ranked part of a game ends") {
    const Home home;
    Window(home.data()).keep(random_game(1, {}, 7));
    home("--plain --continue", "undo\nundo\n");
    for (const char* command : {"check 1", "check last", "replay 1 --plain"})
        CHECK_CONTAINS(home(command).output, "Ranked up to move 7, with a score of ");
    const std::string row = home("scores --json").output;
    CHECK_CONTAINS(home("check 1 --json").output, R"("ranked":)" + row.substr(1, row.size() - 3));
}

TEST_CASE("a game with no moves has nothing to review") {
    const std::string record = "2048-record 1\nstart: 0,2/0,2";
    CHECK(Home()("review -", record).output.starts_with("Nothing to review"));
    CHECK(Home()("review - --json", record).output == "{\"accuracy\":null,\"moves\":[]}\n");
}

TEST_CASE("personal chances are left out with --aim off, past the aim and on other boards") {
    const Home home;
    CHECK_CONTAINS(home("hint 1100000000000000 --aim 4096").output, "% to make 4096.");
    for (const char* arguments :
         {"1100000000000000 --aim off", "9100000000000000 --aim 512", "d100000000000000",
          "1100000000000000 --four-chance 50", "2,2,0,0/0,0,0,0/0,0,0,0"})
        CHECK_FALSE(contains(home(std::string("hint --json --level instant ") + arguments).output,
                             "personal"));
}

TEST_CASE("a review as text starts with the verdict, and lists every move only when asked") {
    const Home home;
    const game::Game game = random_game(1, {}, 1000);
    const std::string record = game::write_game({game, "", {}}, game::Format::record);
    for (const std::string aim : {"auto", "off"}) {
        const std::string brief = home("review - --level instant --aim " + aim, record).output;
        CHECK(text::split(brief, "\n").size() < 55);
        CHECK(brief.find("Accuracy") < brief.find("Moment 1 of "));
        CHECK_CONTAINS(brief, "Better: ");
        CHECK(text::split(home("review - --all --level instant --aim " + aim, record).output, "\n")
                  .size() > game.cursor());
    }
    const std::string json = home("review - --json --level instant", record).output;
    for (const char* field :
         {R"("personal":{"aim":512,"accuracy":)", R"("luck":)", R"("moments":[{"number":)",
          R"("personal":{"best":")", R"("theme":")"})
        CHECK_CONTAINS(json, field);
    CHECK(json.ends_with("}}]}\n"));
}

} // namespace
} // namespace testing
