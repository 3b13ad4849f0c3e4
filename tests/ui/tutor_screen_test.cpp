#include "support/driver.h"
#include "support/tutor.h"

namespace testing {
namespace {

using namespace std::chrono_literals;

void start_with_tutor(Driver& driver) {
    game::Game game = game_from_board(missed_combination);
    game.kind.assisted = game.kind.tutored = true;
    driver.start(game);
}

TEST_CASE("Learn starts a game with the tutor, which is an ordinary game while moves are sound") {
    Driver driver({80, 24}, {.level = engine::Level::instant, .live_grades = true});
    driver.open(ui::open_learn_menu);
    CHECK_FALSE(driver.find("Live grades"));
    driver.choose("Play with the tutor");
    driver.press("left down");
    driver.wait(1s);
    CHECK(driver.game().kind.tutored);
    CHECK(driver.find("Stops"));
    CHECK_FALSE(driver.find("%"));
}

TEST_CASE("a stop nudges, then shows the move and plays it out, and a move found is praised") {
    for (const ui::Extent size : {ui::Extent{24, 8}, {80, 24}}) {
        Driver driver(size, {.level = engine::Level::instant}, ui::ColourDepth::none);
        start_with_tutor(driver);
        driver.press("left");
        CHECK(driver.game().cursor() == 0);
        CHECK(driver.find("Left misses a merge."));
        CHECK(driver.find("256s."));
        driver.press("i");
        CHECK(driver.find("Up, then Left,"));
        driver.press("i");
        driver.require_screen("Combination");
        driver.wait(2s);
        driver.wait(2s);
        CHECK(driver.find("There is the 512."));
        driver.press("esc");
        CHECK(driver.find("Up, then Left,"));
        CHECK(driver.game().cursor() == 0);

        start_with_tutor(driver);
        driver.press("left");
        driver.wait(1s);
        driver.press("up");
        CHECK(driver.find("Well found!"));
        CHECK(driver.game().stops_found == 1);
    }
}

TEST_CASE("in the smallest window, a stop's long reason takes the row of the score") {
    Driver driver({24, 8});
    game::Game game = game_from_board("8,4,2,0/64,16,8,4/128,64,16,8/1024,128,64,32");
    game.kind.assisted = game.kind.tutored = true;
    driver.start(game);
    driver.press("right");
    CHECK_CONTAINS(driver.screen(), "Look again");
    driver.press("i");
    for (const char* words : {"Up is better.", "the game.", "1024", "Play anyway"})
        CHECK_CONTAINS(driver.screen(), words);
}

TEST_CASE("moves that were typed before a stop could be seen are dropped") {
    Driver driver;
    start_with_tutor(driver);
    driver.press("left left up down right left");
    for (int key = 0; key < 20; ++key) {
        driver.wait(300ms);
        driver.press(key % 3 == 0 ? "up" : "left");
    }
    driver.wait(5s);
    CHECK(driver.game().cursor() == 0);
    CHECK(driver.find("Left misses a merge."));
}

TEST_CASE("a key that is held down never overrules a stop, however late it begins to repeat") {
    for (const ui::Time delay : {250ms, 660ms, 2000ms})
        for (const ui::Time between : {30ms, 150ms}) {
            Driver driver;
            start_with_tutor(driver);
            driver.press("left");
            driver.wait(delay);
            for (int repeat = 0; repeat < 50; ++repeat) {
                driver.press("left");
                driver.wait(between);
            }
            driver.wait(2s);
            CHECK(driver.game().cursor() == 0);
            driver.press("left");
            driver.wait(200ms);
            CHECK(driver.game().cursor() == 1);
            CHECK_FALSE(driver.find("Left"));
        }
}

TEST_CASE("a stop can be met with the mouse alone") {
    Driver driver;
    start_with_tutor(driver);
    driver.drag({30, 10}, {20, 10});
    driver.wait(2s);
    driver.choose("Show me");
    CHECK(driver.find("Up, then Left,"));
    driver.choose("Play anyway");
    driver.wait(200ms);
    CHECK(driver.game().cursor() == 1);
}

TEST_CASE("the end of a game with the tutor says what was made, and how the stops went") {
    for (const ui::Extent size : {ui::Extent{24, 8}, {80, 24}}) {
        Driver driver(size);
        game::Game game = game_from_board("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
        game.kind.assisted = game.kind.tutored = true;
        game.stops = 12;
        game.stops_found = 7;
        driver.start(game);
        driver.press("left");
        driver.wait(5s);
        CHECK(driver.find(size.width == 24 ? "Made 2048. Stops: 12," : "You made 2048."));
        CHECK(driver.find(size.width == 24 ? "alone: 7." : "7 of 12"));
    }
}

} // namespace
} // namespace testing
