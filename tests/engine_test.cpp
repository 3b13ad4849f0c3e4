#include "core/slide.h"
#include "engine/bench.h"
#include "engine/coach.h"
#include "engine/downgrade.h"
#include "engine/features.h"
#include "engine/network.h"
#include "engine/review.h"
#include "engine/thinker.h"
#include "support/helpers.h"
#include "train/self_play.h"

namespace testing {
namespace {

using core::Direction;
using engine::Level;

engine::Review reviewed(const game::Game& game, int threads) {
    engine::ReviewProgress progress;
    return engine::review_game(game, Level::instant, threads, progress);
}

TEST_CASE("the row tables agree with the core") {
    core::Generator generator{1};
    for (int round = 0; round < 20'000; ++round) {
        const core::Board board = random_board(generator, {}, round % 2 == 0 ? 3 : 14);
        const auto slides = engine::RowTable::instance().slides(engine::pack(board));
        for (const Direction direction : core::directions) {
            const core::Slide expected = core::slide(board, direction);
            REQUIRE(engine::unpack(slides[core::index_of(direction)].board) == expected.board);
            REQUIRE(static_cast<std::uint64_t>(slides[core::index_of(direction)].points) ==
                    expected.points);
        }
    }
}

TEST_CASE("the vector and portable networks agree, and turning a board changes nothing") {
    core::Generator generator{2};
    std::vector<unsigned char> weights(2 * engine::weight_count);
    for (unsigned char& byte : weights)
        byte = static_cast<unsigned char>(core::draw(generator));
    const engine::Network portable(weights, engine::Network::Code::portable);
    const engine::Network fastest(weights, engine::Network::Code::fastest);
    for (int round = 0; round < 20'000; ++round) {
        const engine::Packed board = round == 0 ? UINT64_MAX : core::draw(generator);
        REQUIRE(fastest.value(board) == portable.value(board));
        REQUIRE(portable.value(engine::pack(core::rotate(engine::unpack(board), 1))) ==
                portable.value(board));
        REQUIRE(portable.value(engine::mirror(board)) == portable.value(board));
    }
}

TEST_CASE("downgrading halves the tiles above the largest gap") {
    CHECK(game::board_text(engine::downgraded(game::parse_board("16384,8192,2048/2,2,4"))) ==
          "8192,4096,2048/2,2,4");
    CHECK(game::board_text(engine::downgraded(game::parse_board("65536,65536,0/2,2,4"))) ==
          "8192,8192,0/2,2,4");
}

TEST_CASE("advice covers exactly the legal moves, on every size and with any tile") {
    core::Generator generator{3};
    engine::Coach coach;
    for (int round = 0; round < 300; ++round) {
        const core::Size size = round % 2 == 0 ? core::Size{}
                                               : core::Size{2 + random_below(generator, 9),
                                                            2 + random_below(generator, 9)};
        const core::Board board = random_board(generator, size, round % 3 == 0 ? 30 : 5);
        const engine::Advice advice =
            coach.advise(board, random_below(generator, 101), Level::instant);
        for (const Direction direction : core::directions)
            REQUIRE(advice.value(direction).has_value() == core::slide(board, direction).moved);
        REQUIRE(advice.best().has_value() == !core::is_stuck(board));
    }
}

TEST_CASE("a hint avoids the move that loses at once") {
    // After right, any spawn locks the board. Down brings two 16s together.
    for (const char* written :
         {"8,32,16/128,16,64/256,512,0", "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0"}) {
        const engine::Advice advice =
            engine::Coach().advise(game::parse_board(written), 10, Level::fast);
        CHECK(advice.best() == Direction::down);
        CHECK(advice.value(Direction::right) == 0);
    }
}

TEST_CASE("2x2 is solved exactly") {
    // The first move makes a 4. Only a spawned 4 can then merge, for 8.
    const engine::Advice advice =
        engine::Coach().advise(game::parse_board("2,2/64,128"), 10, Level::instant);
    CHECK(present(advice.value(Direction::left)) == doctest::Approx(4 + 0.1 * 8));
    CHECK_FALSE(advice.value(Direction::up));
}

TEST_CASE("play repeats on any thread count, and reaches the goal") {
    engine::BenchPlan plan{{}, Level::instant, 1, 4, 1, 11};
    const engine::BenchResult alone = engine::run_bench(plan);
    plan.threads = 3;
    CHECK(engine::run_bench(plan).signature == alone.signature);
    CHECK(alone.reached.at(11) == 1);
    plan.first_seed = 2;
    CHECK(engine::run_bench(plan).signature != alone.signature);
}

TEST_CASE("the general evaluation plays other boards well") {
    CHECK(engine::run_bench({{{5, 5}, 50, 11}, Level::instant, 1, 2, 2, 11}).reached.at(11) == 1);
    CHECK(engine::run_bench({{{3, 3}, 10, 9}, Level::instant, 1, 10, 2, {}}).mean_score > 1500);
}

TEST_CASE("random play grades clearly worse than the engine's own") {
    for (const core::Size size : {core::Size{4, 4}, {5, 5}}) {
        game::Game coached = seeded_game(1, size);
        engine::Coach coach;
        while (coached.cursor() < 200)
            coached.play(present(coach.choose(coached.board(), 10, Level::instant)), 0);
        const game::Game careless = random_game(1, size, 200);
        CHECK(reviewed(coached, 2).accuracy > 75);
        CHECK(reviewed(careless, 2).accuracy < 50);
        CHECK(reviewed(careless, 1).accuracy == reviewed(careless, 3).accuracy);
    }
}

TEST_CASE("grades follow the share that was lost, and forced moves do not count") {
    const engine::Advice advice{{1000, 999, 950, 0}};
    CHECK(engine::grade_move(advice, Direction::up).grade == engine::Grade::best);
    CHECK(engine::grade_move(advice, Direction::down).grade == engine::Grade::good);
    CHECK(engine::grade_move(advice, Direction::left).grade == engine::Grade::mistake);
    CHECK(engine::grade_move(advice, Direction::right).grade == engine::Grade::blunder);
    game::Game game = game_from_board("2,4/0,0");
    game.play(Direction::down, 0);
    CHECK(reviewed(game, 1).moves.at(0).grade == engine::Grade::forced);
    CHECK(reviewed(game, 1).accuracy == 100);
}

TEST_CASE("the thinker answers only its latest question") {
    engine::Thinker thinker;
    for (int round = 0; round < 20; ++round) {
        thinker.ask({seeded_game(1).board(), 10, Level::deep});
        std::this_thread::yield();
        thinker.ask({game::parse_board("2,4/0,0"), 10, Level::deep});
        std::optional<engine::Advice> answer;
        while (!answer)
            answer = thinker.take_answer();
        CHECK_FALSE(answer->value(Direction::left));
        CHECK_FALSE(thinker.asked());
    }
}

TEST_CASE("training improves play, and repeats from its seed") {
    const auto weights_after_training = [] {
        train::Learner learner(0);
        train::SelfPlay self_play(learner, 1, false);
        const train::Progress early = self_play.train(20'000, 1);
        self_play.train(200'000, 1);
        const train::Progress later = self_play.train(40'000, 1);
        CHECK(later.total_score / later.games > early.total_score / early.games * 3 / 2);
        return learner.quantised();
    };
    const std::string first = weights_after_training();
    CHECK((first == weights_after_training()));
}

} // namespace
} // namespace testing
