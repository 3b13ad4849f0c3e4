#include "app/coaching/lessons.h"
#include "support/driver.h"

namespace testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* trap = "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0";

TEST_CASE("the first help in a ranked game asks, with a way never to be asked again") {
    for (const char* key : {"i", "u", "p"}) {
        Driver driver;
        driver.start(random_game(1, {}, 32));
        const std::uint64_t score = driver.game().position().score;
        driver.press(key);
        CHECK(driver.find("Your score of " + std::to_string(score) + " stays ranked"));
        driver.press("n");
        driver.wait(1s);
        CHECK_FALSE(driver.game().assisted);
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

TEST_CASE("a hint gives chances, a reason and where the best move leads, until the next move") {
    Driver driver;
    driver.start(game_from_board(trap));
    driver.press("i y");
    driver.wait_for("After Down");
    for (const char* words : {"Right 0% to", "any new tile", "↓ Down", "→ Right"})
        CHECK_CONTAINS(driver.screen(), words);
    CHECK(driver.program.latest().assisted);
    driver.press("down");
    CHECK_FALSE(driver.find("After Down"));
}

TEST_CASE("keys keep working while a small board is being solved, and no help is counted") {
    Driver driver;
    driver.start(seeded_game(1, {3, 3}));
    driver.press("i y");
    driver.wait_for("Solving ");
    driver.press("left down right");
    CHECK(driver.game().cursor() > 0);
    CHECK_FALSE(driver.game().assisted);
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
    CHECK(driver.game().assisted);
    CHECK(driver.game().board() == coached(seeded_game(1), taken_over, settings.level).board());
}

TEST_CASE("live grades follow each move without holding it up, and make the game assisted") {
    app::Settings settings;
    settings.live_grades = true;
    Driver driver({80, 24}, settings);
    driver.start(game_from_board(trap));
    SUBCASE("accepted") {
        driver.press("right y");
        CHECK(driver.game().cursor() == 1);
        CHECK(driver.game().assisted);
        driver.wait_for("Blunder: Right 0%");
    }
    SUBCASE("declined") {
        driver.press("down n down");
        CHECK(driver.game().cursor() == 1);
        CHECK_FALSE(driver.game().assisted);
    }
}

TEST_CASE("the whole round: review, retry the losing move, and meet it again as a puzzle") {
    Driver driver;
    driver.start(game_from_board(trap));
    driver.press("right v");
    driver.wait_for("Accuracy");
    for (const char* words : {"Move 1 lost the game", "Blunder: Right 0%", "Played: → Right",
                              "Better: ↓ Down", "100%", "added to Practice"})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("? ");
    CHECK(driver.find("gives up 5% at most"));
    driver.press("esc enter down");
    driver.wait_for("Best: Down");
    driver.press("esc");
    CHECK(driver.find("Accuracy"));

    driver.open_menu();
    driver.choose("Practice");
    driver.choose("My mistakes");
    for (const char* answer : {"right", "down", "down"}) {
        CHECK(driver.find("Which move gives"));
        driver.press(answer);
        driver.wait_for("Next");
        driver.press("enter");
    }
    CHECK(driver.find("solved them all"));
    CHECK(driver.program.history().size() == 1);
    CHECK(driver.program.table().at(0).moves == 1);
}

TEST_CASE("a review steps through every move, and from mistake to mistake") {
    Driver driver;
    driver.start(random_game(1, {}, 10'000));
    const std::string of_all = " of " + std::to_string(driver.game().cursor());
    driver.press("v");
    driver.wait_for("Accuracy");
    driver.press("home right right left");
    CHECK(driver.find("Move 2" + of_all));
    driver.press("down");
    CHECK(driver.find("Better: "));
    driver.press("home right c");
    CHECK(driver.game().cursor() == 1);
    CHECK(driver.game().assisted);
}

TEST_CASE("a review's chart is a line that falls where the chance was given up") {
    Driver driver;
    driver.start(coached(seeded_game(1), 30, engine::Level::instant));
    driver.press("v");
    driver.wait_for("100% ▀▀▀▀");
    CHECK(driver.find(" 0% ····"));
    driver.start(game_from_board("8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0"));
    driver.press("right v");
    driver.wait_for(" 0% █▄▄▄▄");
}

TEST_CASE("a long review shows progress, and can be cancelled") {
    Driver driver;
    driver.start(random_game(1, {10, 10}, 50'000));
    driver.press("v");
    CHECK(driver.find("/50000"));
    driver.press("esc");
    CHECK(driver.find("Largest"));
}

TEST_CASE("a replay shows grades and hints, up to the last board") {
    Driver driver;
    driver.window.routes.replay({random_game(1, {}, 5), "", {}}, "");
    driver.press("right i");
    driver.wait_for("Now: Any move");
    CHECK(driver.find(" to make"));
    driver.press("end");
    driver.wait_for("Now: ");
}

TEST_CASE("a board is set up by keys, mouse and paste, and played on without being stored") {
    Driver driver;
    driver.open(ui::Place::editor);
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
    driver.wait_for(app::headline(advice_on(question_on("0,4,8/4,4,16"))).substr(0, 18));
    CHECK(driver.program.history().empty());
}

TEST_CASE("lessons are offered to a new player, and go on only with the right answer") {
    Driver driver;
    driver.open_menu();
    driver.choose("Learn to play");
    driver.press("up");
    driver.wait_for("Not quite");
    driver.press("enter");
    for (const app::Lesson& lesson : app::lessons()) {
        CHECK(driver.find(lesson.title));
        driver.press(game::direction_name(lesson.answer));
        driver.wait_for("That's it!");
        driver.press("enter");
    }
    CHECK(driver.program.history().empty());
    driver.start(random_game(1, {}, 3));
    driver.open_menu();
    CHECK_FALSE(driver.find("Learn to play"));
}

TEST_CASE("the replay of a game that took help says where its ranked part ends") {
    Driver driver;
    driver.start(random_game(1, {}, 7));
    driver.press("u y esc");
    driver.choose("History");
    driver.press("enter");
    CHECK(driver.find("Ranked up to move 7"));
}

} // namespace
} // namespace testing
