// Puzzles and drills in line mode.

#include "app/words/labels.h"
#include "app/words/narration.h"
#include "coach/aim.h"
#include "support/home.h"
#include "support/puzzles.h"

namespace testing {
namespace {

void give_puzzle(const Home& home, const game::Puzzle& puzzle) {
    Window(home.data()).practice.add_puzzles({puzzle}, store::QueueEnd::front);
}

TEST_CASE("line mode's JSON has a puzzle's combination until the reply that ends it") {
    const Home home;
    give_puzzle(home, two_move_puzzle());
    const std::string output =
        home("--plain --json --seed 1", "puzzle\ndown\nboard\nagain\nright\nnew\nup\nboard\n")
            .output;
    const auto replies = text::split(output, "\n");
    REQUIRE(replies.size() == 9);
    for (const int reply : {1, 4})
        CHECK_CONTAINS(replies[reply],
                       R"("position":[[512,32,8,32],[32,64,16,16],[2,2,0,0],[0,0,0,2]],)"
                       R"("combination":{"tile":64,"moves":2})");
    for (const int reply : {5, 6})
        CHECK_CONTAINS(replies[reply], R"("combination":{"tile":64,"moves":1})");
    CHECK_CONTAINS(replies[2], R"("solved":false,"position":[[)");
    CHECK_CONTAINS(replies[7], R"("solved":true,"position":[[)");
    for (std::size_t reply = 0; reply < replies.size(); ++reply) {
        CAPTURE(reply);
        const bool ends = reply == 2 || reply == 7;
        const bool open = reply == 1 || (reply >= 4 && reply <= 6);
        CHECK(contains(replies[reply], R"("solved")") == ends);
        CHECK(contains(replies[reply], R"("combination")") == open);
        CHECK(contains(replies[reply], R"("position")") == (open || ends));
        CHECK_CONTAINS(replies[reply], R"("score":0,"moves":0)");
    }
}

TEST_CASE("line mode says a puzzle's task, hint, spoiling tile and answer in words") {
    const Home home;
    give_puzzle(home, two_move_puzzle());
    const std::string said = home("--plain", "again\npuzzle\nhint\ndown\nshow\n").output;
    for (const char* words :
         {"No drill or puzzle is open", "Make a 64 in two moves. This is from a game of yours.",
          "Bring these together: 16, 16, 32", "Not Down: this new 2 spoils the 64.",
          "Type again for another try", "Right: made 32", "Up: made 64"})
        CHECK_CONTAINS(said, words);
}

TEST_CASE("line mode answers a plain puzzle with two boards, and says once what chances are of") {
    const Home home;
    give_puzzle(home, {{{}, game::parse_board("0,0,0,0/0,0,0,2/4,8,2,16/0,256,64,16")}, 9});
    const std::string said = home("--plain", "puzzle\nup\n").output;
    for (const char* words : {"Which move gives the best chance of 512?", "Not Up", "Better: Left",
                              "make 512", "Back to your game."})
        CHECK_CONTAINS(said, words);
    CHECK(said.find("make 512") == said.rfind("make 512"));
}

TEST_CASE("in line mode's lessons, show and hint give the answer") {
    const std::string answer =
        "Try " + app::direction_label(coach::lessons()[0].steps[0].answer) + ".";
    const Home home;
    CHECK_FALSE(contains(home("--plain", "lesson 1\nagain\n").output, answer));
    for (const char* input : {"lesson 1\nshow\n", "lesson 1\nhint\n"})
        CHECK_CONTAINS(home("--plain", input).output, answer);
}

TEST_CASE("line mode gives the board of a failed drill's turning point") {
    std::string input = "lesson " + std::to_string(coach::lessons().size()) + "\n";
    for (const coach::LessonStep& step : coach::lessons().back().steps)
        input += game::direction_name(step.answer) + std::string("\n");
    input += replaced(std::string(200, '#'), "#", "up\nright\ndown\nleft\n");
    const std::string output = Home()("--plain --json", input).output;
    const std::string start = R"("turning_point":{"number":)";
    REQUIRE(contains(output, start));
    const std::string reply = output.substr(output.find(start) + start.size(), 2000);
    const std::size_t rows = reply.find("[[");
    const core::Board board = game::parse_board(reply.substr(rows, reply.find("]]") + 2 - rows));
    CHECK_CONTAINS(reply, "The board before move " + reply.substr(0, reply.find(',')) + ":\\n" +
                              replaced(app::board_lines(board), "\n", "\\n"));
    const auto advice = coach::personal_advice(
        board, {}, coach::aim_for(coach::AimChoice::automatic, core::largest_tile(board)));
    CHECK_CONTAINS(reply, std::string(R"("best":")") +
                              game::direction_name(present(present(advice).best)));
}

} // namespace
} // namespace testing
