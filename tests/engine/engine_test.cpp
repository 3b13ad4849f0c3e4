#include "core/slide.h"
#include "engine/network/catalogue.h"
#include "engine/network/downgrade.h"
#include "support/engine.h"

#include <utility>

namespace testing {
namespace {

using core::Direction;
using engine::Level;

// Whether every spawn after the move ends the game short of the target.
bool is_fatal(const engine::Question& question, Direction direction) {
    const core::Board afterstate = core::slide(question.board, direction).board;
    for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            core::Board board = afterstate;
            if (std::exchange(board.cells[cell], tile) == 0 && !core::is_stuck(board)) return false;
        }
    return core::largest_tile(afterstate) < question.target();
}

void check_consistent(const engine::Question& question, const engine::Advice& advice) {
    CAPTURE(game::board_text(question.board));
    REQUIRE(advice.best.has_value() == !core::is_stuck(question.board));
    for (const Direction direction : core::directions) {
        const core::Slide slide = core::slide(question.board, direction);
        REQUIRE(advice.values[direction].has_value() == slide.moved);
        REQUIRE(advice.chances[direction].has_value() ==
                (slide.moved && advice.precision != engine::Precision::unknown));
        if (slide.moved) REQUIRE(advice.values[direction] <= advice.values[*advice.best]);
        if (!advice.chances[direction]) continue;
        const double tolerance = advice.precision == engine::Precision::exact ? 1e-7 : 0.005;
        REQUIRE(*advice.chances[direction] <= *advice.chances[*advice.best] + tolerance);
        REQUIRE(*advice.chances[direction] == std::clamp(*advice.chances[direction], 0.0, 1.0));
        if (core::largest_tile(slide.board) >= advice.target)
            REQUIRE(advice.chances[direction] == 1);
    }
}

TEST_CASE("advice covers the legal moves and ranks the best first, on any board with any tile") {
    constexpr std::array<core::Size, 9> sizes{
        {{4, 4}, {3, 4}, {4, 3}, {4, 4}, {2, 2}, {3, 2}, {2, 5}, {5, 5}, {10, 7}}};
    core::Generator generator{3};
    engine::Engine engine(solutions());
    for (std::size_t round = 0; round < 400; ++round) {
        const core::Size size = sizes[round % sizes.size()];
        const int largest = std::array{30, 5, 8, 15}[round % 4];
        const int four_chance = round % 5 == 0 ? random_below(generator, 101) : 10;
        const engine::Question question{random_board(generator, size, largest),
                                        {size, four_chance, core::Exponent{6}},
                                        Level::instant};
        const engine::Advice advice = engine.advise(question);
        check_consistent(question, advice);
        REQUIRE(engine.choose(question) == advice.best);
        if (round % 10 == 0) REQUIRE(advice_on(question) == advice);
    }
}

// Advice caps the other moves' values at the best's, so this asks a search that caps nothing.
TEST_CASE("a longer search of all moves finds none much safer than the best") {
    const auto search = std::make_unique<engine::RiskSearch>();
    int open_choices = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const game::Game game = random_game(seed, {3 + static_cast<int>(seed % 2), 4}, 1000);
        for (std::size_t left = 1; left <= 5; ++left) {
            const core::Board board = game.position_after(game.cursor() - left).board;
            const engine::TrainedNetwork& trained = *engine::trained_for(board.size);
            search->start(trained.rater(), {engine::pack(board), 10, trained.layout.final_tile});
            const engine::ByMove<engine::Risk> risks = search->weigh({1000, 20'000});
            const Direction best = present(advice_on({board, game.rules()}).best);
            constexpr engine::Risk five_points = engine::certain_loss / 20;
            CAPTURE(game::board_text(board));
            for (const std::optional<engine::Risk> risk : risks.slots)
                if (risk) CHECK(*risks[best] <= *risk + five_points);
            open_choices += std::ranges::max(risks.slots) > *risks[best] + five_points ? 1 : 0;
        }
    }
    CHECK(open_choices > 20);
}

// One empty cell, one pair, and a run of values that may go past those that a network knows.
core::Board crowded_board(core::Generator& generator, core::Size size) {
    core::Board board{size};
    const int smallest = 1 + random_below(generator, 4);
    for (int cell = 1; cell < core::cell_count(size); ++cell) {
        board.cells[cell] = static_cast<core::Exponent>(smallest + std::max(cell - 2, 0));
        std::swap(board.cells[cell], board.cells[random_below(generator, cell + 1)]);
    }
    return board;
}

TEST_CASE("a move after which every spawn ends the game is worth nothing") {
    constexpr std::array<core::Size, 4> sizes{{{4, 4}, {3, 4}, {4, 3}, {2, 5}}};
    core::Generator generator{4};
    engine::Engine engine(solutions());
    int fatal_moves = 0;
    for (std::size_t round = 0; round < 1000; ++round) {
        const core::Size size = sizes[round % sizes.size()];
        const engine::Question question{crowded_board(generator, size),
                                        {size, round % 5 == 0 ? 50 : 10}};
        const engine::Advice advice = engine.advise(question);
        check_consistent(question, advice);
        CAPTURE(game::board_text(question.board));
        const engine::ByMove<double> survival = engine::survival_chances(
            question, engine::downgraded(question.board, 15).value_or(question.board));
        for (const Direction direction : core::directions) {
            if (!advice.values[direction] || !is_fatal(question, direction)) continue;
            ++fatal_moves;
            // Where every move is sure to lose soon, any may be advised.
            if (std::ranges::max(survival.slots) > 0) REQUIRE(advice.best != direction);
            REQUIRE(advice.values[direction] == 0);
            REQUIRE(advice.chances[direction].value_or(0) == 0);
        }
    }
    CHECK(fatal_moves > 100);
}

TEST_CASE("halving the largest tiles invents no merge with a new tile") {
    const engine::Advice advice =
        advice_on(question_on("32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/4,4,4,8"));
    CHECK(advice.chances[Direction::left] == 0);
    CHECK(advice.best == Direction::right);
}

TEST_CASE("the target is the goal, and then twice the largest tile") {
    CHECK(advice_on(question_on("1024,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")).target == 11);
    CHECK(advice_on(question_on("4096,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")).target == 13);
}

TEST_CASE("chances are exact up to nine cells, estimated where there is a network, else left out") {
    using enum engine::Precision;
    CHECK(advice_on(question_on("2,0,0/0,0,2", Level::instant, 37)).precision == exact);
    CHECK(advice_on(question_on("2,0,0/0,0,2/0,0,0/0,0,0")).precision == estimated);
    CHECK(advice_on(question_on("1100000000000000")).precision == estimated);
    CHECK(advice_on(question_on("1100000000000000", Level::fast, 50)).precision == unknown);
    CHECK(advice_on(question_on("2,0,0,0,0/0,0,2,0,0")).precision == unknown);
}

TEST_CASE("a hint avoids the move that loses at once") {
    // After right, any spawn locks the board. Down brings two 16s together.
    for (const char* written :
         {"8,16/16,64/512,0", "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0",
          "32,8,32/8,32,16/128,16,64/256,512,0", "8,32,8,32,16/32,8,128,16,64/64,1024,256,512,0"}) {
        const engine::Advice advice = advice_on(question_on(written));
        CHECK(advice.best == Direction::down);
        CHECK(advice.values[Direction::right] == 0);
    }
}

TEST_CASE("a hint takes a sure target, even where the game is lost soon after") {
    const engine::Advice advice =
        advice_on(question_on("512,512,1024,8/16,64,32,128/128,32,256,16/8,16,64,32"));
    CHECK(advice.chances[present(advice.best)] == 1);
}

// A game that is still open after 40 moves counts as its chance at that point.
TEST_CASE("on each awkward board the estimated chance holds up in play, to within ten points") {
    constexpr std::array boards{"32,128,2,0/2048,1024,16,512/2,64,4,8/4,2,32,2",
                                "2,8,4,2/2,512,32,8/4,64,8,1024/2048,256,64,16",
                                "32,16,256,2/8,512,32,128/8,1024,2,0/2,2048,0,0",
                                "2,4,16,128/16,32,1024,2/2,8,2048,4096/4,128,512,0"};
    constexpr std::size_t tries = 60;
    engine::Engine engine(solutions());
    const auto chance_in = [&](const game::Game& game) {
        const engine::Advice advice = engine.advise({game.board(), game.rules()});
        return std::ranges::max(advice.chances.slots).value_or(0);
    };
    for (const std::string_view board : boards) {
        game::Setup setup = game_from_board(board).setup();
        const double said = chance_in(game::Game(setup));
        double later = 0;
        for (setup.seed = 0; setup.seed < tries; ++setup.seed) {
            game::Game game(setup);
            while (!game.over() && game.cursor() < 40)
                game.play(present(engine.choose({game.board(), game.rules()})), 0);
            later += chance_in(game) / tries;
        }
        CAPTURE(board);
        CHECK(said < 0.9);
        CHECK(std::abs(said - later) < 0.1);
    }
}

TEST_CASE("following the hints gives bench's game") {
    for (const core::Size size : {core::Size{4, 4}, {4, 3}, {2, 3}, {5, 5}})
        for (const Level level : {Level::instant, Level::fast}) {
            game::Game game = seeded_game(7, size);
            engine::Engine engine(solutions());
            while (core::largest_tile(game.board()) < 8 && !game.over())
                game.play(present(engine.advise({game.board(), game.rules(), level}).best), 0);
            std::uint64_t signature = 0;
            for (const game::Step& step : game.played())
                signature = engine::sign(signature, core::index_of(step.direction));
            CHECK(bench({game.rules(), level, 7, 1, 8}).signature == engine::sign(0, signature));
        }
}

// These change only when play does. Then docs/figures.md must be measured again.
TEST_CASE("bench plays the same games on every machine and thread count") {
    CHECK(bench({{}, Level::instant, 1, 3, 11}, 1).signature == 0x460f2544ab554d1d);
    CHECK(bench({{}, Level::instant, 1, 3, 11}, 3).signature == 0x460f2544ab554d1d);
    CHECK(bench({{}, Level::fast, 1, 2, 9}).signature == 0xa509316c087f2ad9);
    CHECK(bench({{}, Level::deep, 1, 2, 7}).signature == 0x7b7dbace160079c6);
    CHECK(bench({{{3, 4}}, Level::instant, 1, 2, 10}).signature == 0x9cf4ad19b05d24c5);
    CHECK(bench({{{2, 3}, 10, 6}, Level::instant, 1, 20, {}}).signature == 0xd25cd6c1a3434f7a);
    CHECK(bench({{{5, 5}}, Level::instant, 1, 2, 10}).signature == 0xd618d27523f78c5);
}

TEST_CASE("every kind of board is played soundly, at even odds too") {
    for (const game::Rules& rules :
         {game::Rules{}, {{4, 4}, 50, 11}, {{4, 3}, 10, 10}, {{5, 5}, 50, 11}})
        CHECK(bench({rules, Level::instant, 1, 2, rules.goal}).reached.at(rules.goal) == 1);
}

TEST_CASE("play goes on past 32768") {
    const game::Game game =
        coached(game_from_board("16384,16384,0,0/0,0,0,0/0,0,0,0/0,0,0,2"), 600, Level::instant);
    CHECK(core::largest_tile(game.board()) == 15);
    CHECK_FALSE(game.over());
}

} // namespace
} // namespace testing
