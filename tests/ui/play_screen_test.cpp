#include "support/driver.h"

namespace testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* nearly_won = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
constexpr const char* nearly_lost = "0,8,16,32/16,32,64,128/8,16,32,64/16,32,64,128";

TEST_CASE("arrows, WASD, HJKL and the number pad all move, in any case or width") {
    for (const char* keys :
         {"left down right up", "a s d w", "H J L K", "4 2 6 8", "ａ Ｓ ｄ ｗ"}) {
        Driver driver;
        driver.start(seeded_game(42));
        driver.press(keys);
        CHECK(game::board_text(driver.game().board()) == "2,0,2,8/0,0,0,0/0,0,0,2/0,0,0,0");
    }
}

TEST_CASE("a move is stored by the time that it is shown, mid-animation too") {
    Driver driver;
    driver.start(seeded_game(1, {8, 8}));
    for (int round = 0; round < 125; ++round)
        driver.press("a s d w");
    driver.screen();
    CHECK(present(store::latest_game(driver.store, guest)).moves == 500);
}

TEST_CASE("tiles slide for 100 ms, the points float, and then the screen rests") {
    Driver driver;
    driver.start(game_from_board("0,0,0,64/0,0,0,0/0,0,8,8/0,0,0,0"));
    const int start = present(driver.find(" 64 ")).x;
    driver.press("left");
    const int under_way = present(driver.find(" 64 ")).x;
    CHECK(driver.find("+16"));
    driver.wait(100ms);
    CHECK(under_way < start);
    CHECK(present(driver.find(" 64 ")).x < under_way);
    driver.wait(500ms);
    CHECK_FALSE(driver.find("+16"));
    CHECK(present(driver.interface.wake_at()) - driver.stage.now == 400ms);
}

TEST_CASE("the clock stops after a minute without a key, and in the menu") {
    Driver driver;
    driver.start(seeded_game(1));
    int wake_ups = 0;
    for (; driver.interface.wake_at(); ++wake_ups)
        driver.wait(present(driver.interface.wake_at()) - driver.stage.now);
    CHECK(wake_ups == 60);
    driver.wait(1h);
    driver.press("x");
    driver.wait(5s);
    driver.press("esc");
    CHECK_FALSE(driver.interface.wake_at());
    driver.wait(30s);
    driver.press("enter");
    CHECK(driver.find("1:05"));
}

TEST_CASE("the win is offered once, and leftover moves do not dismiss it") {
    Driver driver;
    driver.start(game_from_board(nearly_won));
    driver.press("left down right a s d w");
    CHECK(driver.find("You win!"));
    CHECK(driver.game().cursor() == 1);
    driver.press("enter right u u left");
    CHECK_FALSE(driver.find("You win!"));
    driver.press("right down q");
    driver.interface.quit();
    CHECK(present(store::latest_game(driver.store, guest)).score == driver.game().position().score);
    CHECK_CONTAINS(present(driver.interface.result_line()), "largest tile 2048, moves 3");
}

TEST_CASE("the end screen keeps the board in view, and offers undo and another game") {
    Driver driver;
    driver.start(game_from_board(nearly_lost));
    driver.press("left left down w");
    driver.wait(1s);
    for (const char* words : {"Game over", "Sum", "Largest", "Time", "#1", " 128 ", "Play again",
                              "Menu", "Exit", "Undo"})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("u");
    CHECK(game::board_text(driver.game().board()) == nearly_lost);
    driver.press("y enter");
    CHECK(driver.game().position().score == 0);
    CHECK(core::empty_count(driver.game().board()) == 14);
}

TEST_CASE("a last move that makes the goal is shown and counted as a win") {
    Driver driver;
    driver.start(game_from_board("256,256,8/16,32,64/8,16,32"));
    driver.press("left");
    driver.wait(5s);
    CHECK(driver.find("You win!"));
    CHECK(driver.find("Game over"));
    CHECK(store::statistics(driver.store, guest, {{3, 3}, 10, false, {}}).wins == 1);
}

TEST_CASE("restart asks first, and keeps the rules and the old game") {
    Driver driver;
    driver.start(random_game(1, {3, 5}, 10));
    driver.press("r n");
    CHECK(driver.game().cursor() == 10);
    driver.press("r y");
    CHECK(driver.game().cursor() == 0);
    CHECK(driver.game().rules().size == core::Size{3, 5});
    driver.screen();
    CHECK(store::history(driver.store, guest).at(1).moves == 10);
}

TEST_CASE("a window that is too small gets a notice, and then the same game") {
    Driver driver({20, 6});
    driver.start(seeded_game(42));
    CHECK(driver.find("24x8"));
    driver.stage.window = {1, 1};
    driver.press("left");
    CHECK(driver.screen().size() <= 4);
    driver.stage.window = {24, 8};
    driver.press("left");
    CHECK(driver.game().cursor() == 1);
}

TEST_CASE("a hint shows the best move until the next one, and marks the game") {
    Driver driver;
    driver.start(game_from_board("8,32,16/128,16,64/256,512,0"));
    driver.press("i");
    driver.wait_for("Hint: ↓ Down");
    CHECK(driver.find("best"));
    CHECK(present(store::latest_game(driver.store, guest)).assisted);
    driver.press("down");
    CHECK_FALSE(driver.find("Hint:"));
}

TEST_CASE("autoplay plays until a key takes over") {
    Driver driver;
    driver.start(seeded_game(1));
    driver.press("p");
    driver.wait_for(" 16 ");
    driver.press("+ +");
    const std::size_t watched = driver.game().cursor();
    driver.wait_for(" 256 ");
    driver.press("x");
    const std::size_t taken_over = driver.game().cursor();
    driver.wait(1s);
    CHECK(taken_over >= watched + 50);
    CHECK(driver.game().cursor() == taken_over);
    CHECK(driver.game().assisted);
}

TEST_CASE("dragging moves, unless the mouse is off") {
    for (const bool mouse : {true, false}) {
        app::Settings settings;
        settings.mouse = mouse;
        Driver driver({80, 24}, settings);
        driver.start(seeded_game(42));
        for (const ui::Point to : {ui::Point{10, 11}, {21, 15}, {30, 9}, {20, 8}})
            driver.drag({20, 10}, to);
        CHECK(driver.game().position().score == (mouse ? 12 : 0));
    }
}

TEST_CASE("sounds leave as cues, unless off or muted") {
    app::Settings settings;
    settings.sound = app::SoundChoice::tones;
    Driver driver({80, 24}, settings);
    driver.start(game_from_board("8,8,2,2/0,0,0,0"));
    driver.press("left");
    CHECK(driver.stage.cue == ui::Cue{ui::Cue::Kind::merge, 4});
    driver.stage.cue.reset();
    driver.press("u m left");
    CHECK_FALSE(driver.stage.cue);
    driver.press("m");
    driver.start(game_from_board(nearly_won));
    driver.press("left");
    CHECK(present(driver.stage.cue).kind == ui::Cue::Kind::win);
}

TEST_CASE("play goes on under a notice while the store fails, and no game is lost") {
    Driver driver;
    driver.start(seeded_game(42));
    driver.store.for_reading().run("PRAGMA query_only = ON");
    driver.press("left down");
    CHECK(driver.find("not saving"));
    driver.press("r y");
    driver.store.for_reading().run("PRAGMA query_only = OFF");
    CHECK_FALSE(driver.find("not saving"));
    CHECK(store::history(driver.store, guest).at(1).moves == 2);
}

} // namespace
} // namespace testing
