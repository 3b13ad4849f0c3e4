#include "coach/review.h"
#include "support/driver.h"
#include "support/puzzles.h"
#include "text/unicode.h"
#include "text/width.h"
#include "ui/screens/drill.h"

#include <cmath>

namespace testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* nearly_locked = "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0";

void go_to_summary(Driver& driver) {
    driver.wait_for("All moves");
    while (!driver.find("Accuracy")) {
        driver.wait_for("At move");
        driver.press("enter enter");
    }
}

TEST_CASE("the first help in a ranked game asks, with a way never to be asked again") {
    for (const char* key : {"i", "u", "p"}) {
        Driver driver;
        driver.start(random_game(1, {}, 32));
        const std::uint64_t score = driver.game().position().score;
        driver.press(key);
        CHECK(driver.find("Your score of " + std::to_string(score) + " stays ranked"));
        driver.press("n");
        driver.wait(1s);
        CHECK_FALSE(driver.game().kind.assisted);
        driver.press(key);
        driver.choose("Yes, and never ask again");
        driver.wait_for("assisted");
        CHECK(driver.program.table().at(0).score == score);
        CHECK(content_of(driver.folder / "config") == "ask-before-help = off\n");
        driver.start(random_game(2, {}, 5));
        driver.press("u");
        CHECK(driver.game().cursor() == 4);
    }
}

TEST_CASE("a hint gives chances, a reason and each move, until the next move") {
    Driver driver;
    driver.start(game_from_board("0,0,0,0/0,0,0,2/4,8,2,16/0,256,64,16"));
    driver.press("i y");
    driver.wait_for("Down gives ");
    for (const char* words : {"% to make 1024", "corner.", "↓ Down", "← Left"})
        CHECK_CONTAINS(driver.screen(), words);
    CHECK(driver.program.latest().kind.assisted);
    driver.press("down");
    CHECK_FALSE(driver.find("↓ Down"));
}

TEST_CASE("keys keep working while a small board is being solved, and no help is counted") {
    Driver driver;
    driver.start(seeded_game(1, {3, 3}));
    driver.press("i y");
    driver.wait_for("Solving ");
    driver.press("left down right");
    CHECK(driver.game().cursor() > 0);
    CHECK_FALSE(driver.game().kind.assisted);
}

TEST_CASE("autoplay plays the hints' moves until a key takes over") {
    app::Settings settings;
    settings.level = engine::Level::instant;
    settings.autoplay = app::AutoplaySpeed::fast;
    Driver driver({80, 24}, settings);
    driver.start(seeded_game(1));
    driver.press("p y");
    driver.wait_for(" 16 ");
    driver.press("+");
    driver.wait_for(" 256 ");
    driver.press("x");
    const std::size_t taken_over = driver.game().cursor();
    driver.wait(1s);
    CHECK(driver.game().cursor() == taken_over);
    CHECK(driver.game().kind.assisted);
    CHECK(driver.game().board() == coached(seeded_game(1), taken_over, settings.level).board());
}

TEST_CASE("live grades follow each move without holding it up, and make the game assisted") {
    app::Settings settings;
    settings.live_grades = true;
    Driver driver({80, 24}, settings);
    driver.start(game_from_board(nearly_locked));
    SUBCASE("accepted") {
        driver.press("right y");
        CHECK(driver.game().cursor() == 1);
        CHECK(driver.game().kind.assisted);
        driver.wait_for("Blunder: Right 0%");
        CHECK(driver.find("Chance of 2048"));
    }
    SUBCASE("declined") {
        driver.press("down n down");
        CHECK(driver.game().cursor() == 1);
        CHECK_FALSE(driver.game().kind.assisted);
    }
}

TEST_CASE("the whole round: a moment, its boards, the lesson, the summary and every move") {
    Driver driver;
    driver.start(game_from_board(nearly_locked));
    driver.press("right");
    driver.wait_for("There was more");
    driver.press("v");
    driver.wait_for("At move");
    CHECK_FALSE(driver.find("Down"));
    SUBCASE("tried") {
        driver.press("down");
        CHECK(driver.find("Yes, Down is best."));
    }
    SUBCASE("shown") {
        driver.press("enter");
    }
    for (const char* words : {"any new tile", "Played: → Right 0%", "Better: ↓ Down"})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("?");
    CHECK(driver.find("at most"));
    driver.press("esc t");
    CHECK(driver.find(coach::lesson_on(coach::Topic::room).title));
    driver.press("esc enter");
    for (const char* words : {"Mistakes ended this", "Work on"})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("v");
    CHECK(driver.find("Blunder: → Right 0%"));
    driver.press("enter down");
    driver.wait_for("Yes, Down");
    driver.press("esc p");
    CHECK(driver.find("Set up a board"));
    CHECK(driver.find("1024"));
    CHECK(driver.program.history().size() == 1);
    CHECK(driver.program.table().at(0).moves == 1);
}

TEST_CASE("a puzzle has a hint, and after the answer both boards and its reason") {
    Driver driver;
    driver.program.practice.add_puzzles(
        {{{{}, game::parse_board(nearly_locked)}, 11, core::Direction::right}},
        store::QueueEnd::front);
    driver.open(ui::open_learn_menu);
    driver.choose("Puzzles");
    driver.wait_for("Which move gives");
    SUBCASE("solved") {
        driver.press("down");
        CHECK(driver.find("Yes, Down"));
    }
    SUBCASE("wrong") {
        driver.press("right");
        CHECK(driver.find("Your try: → Right"));
    }
    SUBCASE("with the hint") {
        driver.press("i");
        CHECK(driver.find("The board is crowded"));
        CHECK(driver.find("will come back"));
        CHECK(std::ranges::count(driver.program.practice.puzzles(), 1, &game::Puzzle::missed) == 1);
        driver.press("down");
    }
    for (const char* words : {"Better: ↓ Down", "any new tile"})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("enter");
    driver.wait_for("in two moves");
    CHECK(driver.program.history().empty());
}

void open_puzzle(Driver& driver, const game::Puzzle& puzzle) {
    driver.program.practice.add_puzzles({puzzle}, store::QueueEnd::front);
    driver.open(ui::open_puzzles, std::nullopt);
    driver.wait_for(puzzle.played_out ? "Make a" : "Which move");
}

TEST_CASE("only a puzzle from one's own game says that a move was played") {
    for (const bool own : {false, true}) {
        Driver driver;
        open_puzzle(driver,
                    {{{}, game::parse_board(nearly_locked)}, 11, core::Direction::right, own});
        CHECK(driver.find("a game of yours").has_value() == own);
        driver.press("down");
        CHECK(driver.find("Played").has_value() == own);
        CHECK_CONTAINS(driver.screen(), own ? "Played: → Right 0%" : "Worse: → Right 0%");
    }
}

TEST_CASE("the two boards of a moment or a puzzle say once what their chances are of") {
    for (const ui::Extent size : {ui::Extent{50, 16}, {80, 24}, {160, 48}})
        for (const bool in_review : {false, true}) {
            Driver driver(size);
            if (in_review) {
                driver.start(game_from_board(nearly_locked));
                driver.press("right v");
                driver.wait_for("At move");
            } else {
                open_puzzle(driver, {{{}, game::parse_board(nearly_locked)}, 11});
            }
            driver.press("right");
            const std::string screen = driver.screen();
            CHECK_CONTAINS(screen, "to make 2048");
            CHECK(screen.find("to make 2048") == screen.rfind("to make 2048"));
        }
}

TEST_CASE("a puzzle is played out move by move, and a wrong move is shown and tried again") {
    Driver driver;
    open_puzzle(driver, two_move_puzzle());
    const std::string start = driver.screen();
    CHECK_CONTAINS(start, "Make a 64 in two moves.");
    std::string tally = "Solved 0 of 1";
    SUBCASE("at once") {
        tally = "Solved 1 of 1";
    }
    SUBCASE("after a wrong move") {
        driver.press("down");
        CHECK(driver.find("Not Down: this new 2"));
        CHECK(driver.find("will come back"));
        driver.press("left");
    }
    SUBCASE("with the hint") {
        driver.press("i");
        CHECK(driver.find("Bring these together"));
    }
    SUBCASE("after being shown") {
        driver.press("enter");
        driver.wait_for("There is the 64.");
        driver.press("enter");
        CHECK(driver.find("Right, then Up"));
    }
    driver.press("right");
    CHECK(driver.find("Yes, Right. Now make"));
    driver.press("up");
    CHECK(driver.find("Yes, that makes the 64."));
    CHECK(driver.find(tally));
    driver.press("enter");
    driver.wait_for("Show me");
    CHECK(driver.program.history().empty());
}

TEST_CASE("in the smallest window, a wrong move leaves its words and the whole board in view") {
    Driver driver({24, 8});
    open_puzzle(driver, two_move_puzzle());
    driver.press("left");
    for (const char* words : {"Not Left", "falls.", "512", "Try again"})
        CHECK_CONTAINS(driver.screen(), words);
}

TEST_CASE("in the smallest window, a puzzle's hint takes the place of its task") {
    Driver driver({24, 8});
    open_puzzle(driver, two_move_puzzle());
    driver.press("i");
    CHECK_CONTAINS(driver.screen(), "Bring these together");
}

TEST_CASE("in the smallest window, a failed drill says whole which move was better") {
    Driver driver({24, 8});
    ui::open_drill(driver.window, coach::lessons().back());
    for (int round = 0; round < 10'000 && !driver.find("At move"); ++round) {
        driver.press(driver.find("Not passed") ? "r" : "up right down left");
        driver.wait(1s);
    }
    CHECK_CONTAINS(driver.screen(), "better");
    CHECK_FALSE(contains(driver.screen(), "…"));
}

TEST_CASE("a failed drill shows the board of its turning point, and can go on from there") {
    Driver driver;
    ui::open_drill(driver.window, coach::lessons().back());
    for (int round = 0; round < 10'000 && !driver.find("Before move"); ++round) {
        driver.press(driver.find("Not passed") ? "r" : "up right down left");
        driver.wait(1s);
    }
    const auto numbers_on_board = [&] {
        std::string digits;
        const std::string screen = driver.screen();
        for (const std::string_view line : text::split(screen, "\n"))
            for (std::string_view rest = line; text::width(line) - text::width(rest) < 46;)
                if (const char32_t character = text::take_character(rest);
                    character >= U'0' && character <= U'9' && !contains(line, "Esc"))
                    digits += static_cast<char>(character);
        return digits;
    };
    REQUIRE(driver.find("Before move"));
    const std::string turning_point = numbers_on_board();
    CHECK_FALSE(turning_point.empty());
    driver.press("u");
    CHECK_FALSE(driver.find("Not passed"));
    CHECK(numbers_on_board() == turning_point);
}

TEST_CASE(
    "progress grades in the background, its next step is a key away, and history has accuracy") {
    Driver driver;
    for (int seed = 0; seed < 10; ++seed)
        driver.program.keep(random_game(seed, {}, 1000));
    driver.open(ui::open_statistics);
    CHECK(driver.find("Your next tile is 512"));
    CHECK(driver.find("Your games"));
    driver.wait_for("What costs you most, in mistakes a game");
    driver.press("enter");
    driver.require_screen("Lesson");
    driver.open(ui::open_history);
    const double accuracy = coach::review_up_to_aim(random_game(9, {}, 1000), 9).accuracy;
    driver.wait_for(" " + std::to_string(std::lround(accuracy)) + "%");
}

TEST_CASE("History and the review give one accuracy, for the chosen aim and the present moves") {
    Driver driver({100, 30}, {.aim = static_cast<coach::AimChoice>(4)});
    driver.start(random_game(3, {}, 60));
    for (int changes = 0; changes < 2; ++changes) {
        const std::string accuracy =
            std::to_string(std::lround(coach::review_up_to_aim(driver.game(), 11).accuracy)) + "%";
        driver.open(ui::open_history);
        driver.wait_for(" " + accuracy + " ");
        driver.press("v");
        go_to_summary(driver);
        CHECK(driver.find("Accuracy " + accuracy + " for 2048"));
        app::OpenGame& open_game = *driver.program.open_games.current();
        for (int undone = 0; undone < 20; ++undone)
            open_game.undo();
        play_and_save(open_game, 20);
    }
}

TEST_CASE("a review steps through every move, and from mistake to mistake") {
    Driver driver;
    driver.start(random_game(1, {}, 10'000));
    const std::string of_all = " of " + std::to_string(driver.game().cursor());
    driver.press("v");
    driver.wait_for("All moves");
    driver.press("v");
    driver.press("home right right left");
    CHECK(driver.find("Move 2" + of_all));
    driver.press("down");
    CHECK(driver.find("Better: "));
    driver.press("home right c");
    CHECK(driver.game().cursor() == 1);
    CHECK(driver.game().kind.assisted);
}

TEST_CASE("a review's chart is scaled to the game, and marks its mistakes") {
    Driver driver;
    driver.start(random_game(3, {}, 10'000));
    driver.press("v");
    driver.wait_for("All moves");
    driver.press("v");
    const ui::Point shown = present(driver.find("▲"));
    CHECK(driver.interface.frame().at({shown.x, shown.y - 1}).style.paper ==
          driver.window.theme().bad.ink);
    CHECK(present(driver.find("•")).y == shown.y);
    CHECK_FALSE(driver.find("100%"));
}

TEST_CASE("a long review shows progress, and can be cancelled") {
    Driver driver;
    driver.start(random_game(1, {10, 10}, 50'000));
    driver.press("v");
    CHECK(driver.find("%"));
    driver.press("esc");
    CHECK(driver.find("Largest"));
}

TEST_CASE("a replay shows grades and hints, up to the last board") {
    Driver driver;
    ui::open_replay(driver.window, {random_game(1, {}, 5), "", {}}, "");
    driver.press("right i");
    driver.wait_for("Now: ");
    CHECK(driver.find(" to make"));
    driver.press("end");
    driver.wait_for("Now: ");
}

TEST_CASE("a board is set up by keys, mouse and paste, and played on without being stored") {
    Driver driver;
    driver.open(ui::open_editor, std::nullopt);
    driver.type("128");
    driver.press("right + + down 5 left 3 backspace");
    for (const char* tile : {" 128 ", " 4 ", " 512 "})
        CHECK(driver.find(tile));
    CHECK_FALSE(driver.find(" 32 "));
    const ui::Point cell = present(driver.find("512"));
    driver.drag(cell, cell);
    driver.drag(cell, cell);
    CHECK(driver.find("1024"));

    driver.send(ui::Paste{"git pull"});
    CHECK(driver.find("values in one row"));
    driver.send(ui::Paste{"[[4, 4, 4],\n [2, 2, 16]]\n"});
    driver.press("enter");
    driver.choose("Ask the coach");
    driver.wait_for("Right 93%");
    driver.press("enter");
    driver.choose("Play on, placing each new tile");
    driver.press("right");
    CHECK(driver.find("Where did"));
    driver.press("down 4");
    driver.press("i");
    engine::Engine engine(solutions());
    driver.wait_for(
        app::headline(coach::hint_for({question_on("0,4,8/4,4,16")}, engine)).substr(0, 18));
    CHECK(driver.program.history().empty());
}

TEST_CASE("a set-up is kept, tried again with one key, tallied and reviewed") {
    Driver driver;
    driver.open(ui::open_editor, std::nullopt);
    driver.send(ui::Paste{"64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0"});
    driver.press("enter enter left");
    driver.wait(1s);
    CHECK(driver.find("1 of 1"));
    driver.press("r down r left");
    CHECK(driver.find("2 of 3"));
    driver.press("v");
    driver.wait_for("too short");
    driver.press("esc esc esc");
    driver.open(ui::open_editor, std::nullopt);
    CHECK(driver.find(" 64 "));
    CHECK_FALSE(driver.find("128"));
    CHECK(driver.program.history().empty());
}

TEST_CASE(
    "the course takes wrong moves back, counts only passed drills, and is kept for each player") {
    Driver driver;
    driver.open_menu();
    CHECK(driver.find("new here?"));
    driver.choose("Learn");
    driver.choose("Course");
    driver.press("enter up");
    CHECK(driver.find("After Up"));
    driver.press("enter");
    for (const coach::Lesson& lesson : coach::lessons()) {
        CHECK(driver.find("Step 1 of"));
        for (const coach::LessonStep& step : lesson.steps)
            driver.press(game::direction_name(step.answer) + std::string(" enter"));
        driver.press("enter");
        driver.require_screen("Drill");
        CHECK(driver.program.practice.lessons_done().empty());
        driver.press("esc");
        if (&lesson != &coach::lessons().back())
            driver.open(ui::open_lesson, std::cref(coach::lessons()[lesson.number()]));
    }
    // The drill that is nearest to its tile is tried until blind moves pass it.
    ui::open_drill(driver.window, coach::lesson_on(coach::Topic::merge));
    for (int round = 0; round < 100'000 && !driver.find("Passed, with"); ++round) {
        const std::string before = driver.screen();
        driver.press("right down left left left left");
        // Nothing changes once the game is lost, or when only Up can be played.
        if (driver.screen() == before) driver.press("r");
    }
    driver.open_menu();
    CHECK_FALSE(driver.find("new here?"));
    CHECK(driver.program.practice.lessons_done().at("chain") >= 2);
    CHECK(driver.program.history().empty());
    driver.program.roster.register_and_sign_in("Ann", "");
    CHECK(driver.program.practice.lessons_done().empty());
}

TEST_CASE("the replay of a game that took help says where its ranked part ends") {
    Driver driver;
    driver.start(random_game(1, {}, 7));
    driver.press("u y esc");
    driver.open(ui::open_history);
    driver.press("enter");
    CHECK(driver.find("Ranked up to move 7"));
}

TEST_CASE("in the smallest window, a key shows a lesson's step whole") {
    Driver driver({24, 8});
    ui::open_lesson(driver.window, coach::lessons()[0]);
    CHECK_FALSE(driver.find("corner?"));
    driver.press("i");
    CHECK(driver.find("corner?"));
}

TEST_CASE("in the smallest window, a review still names the better move") {
    Driver driver({24, 8});
    driver.start(game_from_board(nearly_locked));
    driver.press("right v");
    driver.wait_for("At move");
    driver.press("enter");
    CHECK_CONTAINS(driver.screen(), "Better: ↓ Down");
}

} // namespace
} // namespace testing
