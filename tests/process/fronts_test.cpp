// The full screen and line mode are two fronts on one session, so they must store the same.

#include "support/driver.h"
#include "support/home.h"

#include <set>

#include <fmt/format.h>

namespace testing {
namespace {

// Everything that is kept of the games but the times, which the two fronts take from different
// clocks.
std::string stored_in(Window& window) {
    std::string stored;
    for (const auto& games : {window.history(), window.table(), window.table({}, true)})
        for (const store::Summary& summary : games) {
            const game::Game game = window.game(summary.id);
            stored += fmt::format("\ngame {}, assisted {}, over {}, score {}, at move {} of ",
                                  static_cast<std::int64_t>(summary.id), summary.assisted,
                                  summary.over, summary.score, game.cursor());
            for (const game::Step& step : game.steps())
                stored += std::string(game::direction_name(step.direction)) +
                          std::to_string(step.spawn.cell);
        }
    return stored;
}

TEST_CASE("the same commands store the same games through both fronts") {
    const std::map<char, std::string> lines{{'w', "up"},    {'a', "left"}, {'s', "down"},
                                            {'d', "right"}, {'u', "undo"}, {'y', "redo"},
                                            {'i', "hint"}};
    const std::string to_the_end = replaced(std::string(150, '#'), "#", "wasd");
    const std::vector<std::string> scripts{"aaaaasdw",       "uyasd",           "asdiasd",
                                           "iasd",           "asdwuuyd",        "asduuuuy",
                                           to_the_end + "i", to_the_end + "uas"};
    std::set<std::string> results;
    for (const bool live_grades : {false, true})
        for (const std::string& script : scripts) {
            CAPTURE(script);
            CAPTURE(live_grades);
            const Home home;
            home.write_config(live_grades ? "live-grades = on" : "");
            Window(home.data()).keep(seeded_game(7));
            Driver driver({80, 24}, {.level = engine::Level::instant,
                                     .live_grades = live_grades,
                                     .ask_before_help = false});
            driver.start(seeded_game(7));

            std::string input;
            for (const char key : script) {
                input += lines.at(key) + "\n";
                driver.type({&key, 1});
                if (key == 'i' && !driver.game().over()) driver.wait_for("% to make");
            }
            home("--plain --continue --level instant", input);
            Window after_line_mode(home.data());
            CHECK(stored_in(after_line_mode) == stored_in(driver.program));
            results.insert(stored_in(after_line_mode));
        }
    CHECK(results.size() > scripts.size());
}

} // namespace
} // namespace testing
