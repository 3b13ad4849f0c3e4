// The daily game's calendar, and what is shared from it.

#include "app/midnight.h"
#include "support/driver.h"
#include "text/lines.h"

namespace testing {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

void finish_daily_game(Driver& driver) {
    while (!driver.game().over())
        driver.press("left down right down up");
    driver.wait(3s);
}

// Plays the game of each of these days on that day, and returns "Score N," for each.
std::vector<std::string> play_days(Driver& driver, std::initializer_list<int> days_ago) {
    std::vector<std::string> results;
    for (const int ago : days_ago) {
        driver.program.today = test_day - days(ago);
        driver.open_menu();
        driver.choose("Daily game");
        finish_daily_game(driver);
        results.push_back("Score " + std::to_string(driver.game().position().score) + ",");
    }
    return results;
}

TEST_CASE("the end of a daily game leads to a month, with each day in its largest tile's colour") {
    Driver driver;
    const std::vector<std::string> results = play_days(driver, {3, 1, 0});
    const core::Exponent largest = core::largest_tile(driver.game().board());
    driver.press("enter");
    for (const std::string& words :
         std::vector<std::string>{"October 2024", "Today", results[2], "2 days in a row",
                                  "Next in 12 h", " " + game::tile_text(largest) + " "})
        CHECK_CONTAINS(driver.screen(), words);
    // The test day is Friday the 4th.
    const ui::Point today = present(driver.find("[ 4]"));
    CHECK(today.x + 1 == present(driver.find("Fr")).x);
    const ui::Canvas& canvas = driver.interface.frame();
    const ui::Theme& theme = driver.window.theme();
    CHECK(canvas.at(today).style.paper == theme.tile(largest).paper);
    CHECK(canvas.at({today.x - 12, today.y}).style.paper == theme.empty.paper);
    CHECK(canvas.at({today.x + 6, today.y}).style.paper == theme.board.paper);

    driver.press("right");
    CHECK(driver.find("has not come yet"));
    driver.press("left");
    CHECK(driver.find(results[1]));
    driver.press("enter");
    for (const std::string& words :
         {results[1], std::string("Daily 2024-10-03"), std::string("guest")})
        CHECK_CONTAINS(driver.screen(), words);
    driver.press("esc up");
    CHECK(driver.find("September 2024"));
    CHECK(driver.find("2024-09-26"));
    driver.press("right right right right page-up page-up page-up page-up page-up page-up page-up");
    CHECK(driver.find("2024-02-29"));
    driver.press("home");
    CHECK(driver.find(results[0]));
    driver.drag(today, today);
    CHECK(driver.find("Today"));
    driver.press("esc");
    driver.require_screen("MainMenu");
}

TEST_CASE("a missed day can be played and continued, says that it does not count, and does not") {
    Driver driver;
    play_days(driver, {2, 0});
    driver.press("enter left");
    CHECK(driver.find("Missed."));
    driver.press("enter");
    CHECK(driver.game().kind.daily == test_day - days(1));
    CHECK(driver.find("does not count"));
    driver.press("left down right up esc");
    const std::size_t moves = driver.game().cursor();
    driver.choose("Daily game");
    driver.press("left enter");
    CHECK(driver.game().cursor() == moves);
    finish_daily_game(driver);
    driver.press("enter");
    for (const char* words : {"2024-10-03", "did not count", "1 day in a row"})
        CHECK_CONTAINS(driver.screen(), words);
    CHECK(driver.program.records.top_games({{.daily = test_day - days(1)}}).empty());
}

TEST_CASE("a second try says so from its start and when shared, and the first has the streak") {
    Driver driver;
    const std::vector<std::string> results = play_days(driver, {1, 0});
    driver.press("c");
    const std::string first = driver.window.to_copy;
    CHECK_CONTAINS(first, "2 days in a row");
    CHECK(text::split(first, "\n").size() == 8);
    driver.press("esc enter enter enter");
    CHECK(driver.find("not counted"));
    driver.press("up up right");
    finish_daily_game(driver);
    driver.press("c");
    CHECK_CONTAINS(driver.window.to_copy, "did not count");
    CHECK_FALSE(contains(driver.window.to_copy, "in a row"));
    driver.press("esc enter");
    CHECK(driver.find(results[1]));
    for (const char* keys : {"c", "esc enter c"}) {
        driver.window.to_copy.clear();
        driver.press(keys);
        CHECK(driver.window.to_copy == first);
    }

    driver.open(ui::open_history);
    CHECK(present(driver.find("Daily, counted")).y == present(driver.find("Rules")).y + 2);
    driver.open(ui::open_leaderboards);
    driver.press("left left enter");
    CHECK(driver.find("Daily 2024-10-03"));
    driver.require_screen("Replay");
}

TEST_CASE("in a small window the calendar is a list of days") {
    Driver driver({24, 8});
    const std::vector<std::string> results = play_days(driver, {1, 0});
    driver.press("enter");
    CHECK(present(driver.find("2024-10-04")).y + 1 == present(driver.find("2024-10-03")).y);
    CHECK(driver.find("2 days in a row"));
    driver.press("down down");
    CHECK(driver.find("Missed."));
    CHECK(driver.interface.frame().cut_texts().empty());
    driver.press("up enter");
    CHECK(driver.find(results[0]));
}

TEST_CASE("the time to the next daily game is right on a day when the clocks change") {
    const auto wait = [](std::chrono::hours now, std::chrono::hours change_at,
                         std::chrono::hours by) {
        return app::time_to_midnight(test_day + now, [&](text::Date moment) {
            return moment < test_day + change_at ? moment : moment + by;
        });
    };
    CHECK(wait(1h, 2h, 0h) == 23h);
    CHECK(wait(1h, 2h, 1h) == 22h);
    CHECK(wait(1h, 2h, -1h) == 24h);
    CHECK(wait(3h, 2h, 1h) == 20h);
    // In some places they change at midnight.
    CHECK(wait(12h, 24h, 1h) == 12h);
    CHECK(wait(12h, 24h, -1h) == 13h);
}

} // namespace
} // namespace testing
