#include "core/slide.h"
#include "support/engine.h"

namespace testing {
namespace {

using coach::Grade;
using core::Direction;
using engine::Level;

// Down and left, right if it must, and up only when nothing else moves.
game::Game corner_game(std::uint64_t seed) {
    game::Game game = seeded_game(seed);
    while (game.play(Direction::down, 0) || game.play(Direction::left, 0) ||
           game.play(Direction::right, 0) || game.play(Direction::up, 0)) {
    }
    return game;
}

TEST_CASE("our own hints review at 98% or more, whatever their level") {
    CHECK(reviewed(coached(seeded_game(1), 300, Level::instant)).accuracy == 100);
    // Only on a crowded board is there a chance to give away.
    const game::Game crowded = game_from_board("4096,2048,1024,512/32,64,128,256/16,8,4,0/2,0,0,0");
    for (const Level level : {Level::fast, Level::deep}) {
        const std::size_t moves = level == Level::deep ? 60 : 200;
        CHECK(reviewed(coached(seeded_game(2), moves, level)).accuracy >= 98);
        CHECK(reviewed(coached(seeded_game(2, {5, 5}), moves, level)).accuracy >= 98);
        CHECK(reviewed(coached(crowded, moves, level)).accuracy >= 98);
    }
}

TEST_CASE("perfect play on a solved board reviews at 100%") {
    const coach::Review review = reviewed(coached(seeded_game(1, {2, 3}), 1000, Level::instant));
    CHECK(review.accuracy == 100);
    CHECK(review.count(Grade::best) + review.count(Grade::forced) == review.moves.size());
}

TEST_CASE("the corner strategy clearly beats random play") {
    constexpr int games = 30;
    double corner = 0;
    double random = 0;
    for (int seed = 1; seed <= games; ++seed) {
        corner += reviewed(corner_game(seed)).accuracy / games;
        random += reviewed(random_game(seed, {}, 10'000)).accuracy / games;
    }
    CHECK(corner > random + 10);
    CHECK(corner < 90);
}

TEST_CASE("an easy opening has no mistakes, on any board and any thread count") {
    for (const core::Size size : {core::Size{4, 4}, {3, 4}, {5, 5}, {8, 8}}) {
        const game::Game opening = random_game(1, size, 12);
        CHECK(reviewed(opening).worst(1).empty());
        CHECK(reviewed(opening, 1).accuracy == reviewed(opening, 3).accuracy);
    }
}

TEST_CASE("a grade follows the chance given up") {
    const core::Board board = game::parse_board("0,0,0/0,2,0/0,0,0");
    const auto grade_at = [&](double chance) {
        engine::Advice advice{Direction::up, 9, {{2, 1, 1, 1}}};
        advice.chances = {{0.9, chance, 0, 0}};
        advice.precision = engine::Precision::exact;
        return coach::grade_move(board, advice, Direction::down).grade;
    };
    CHECK(grade_at(0.9) == Grade::best);
    CHECK(grade_at(0.885) == Grade::good);
    CHECK(grade_at(0.86) == Grade::inaccuracy);
    CHECK(grade_at(0.75) == Grade::mistake);
    CHECK(grade_at(0.6) == Grade::blunder);
}

TEST_CASE("the move that makes the target is best, and a forced one does not count") {
    for (const char* board :
         {"1024,1024,2,0/2,4,8,0/0,0,0,0/0,0,0,0", "1024,1024,2,0,0/2,4,8,0,0"}) {
        game::Game game = game_from_board(board);
        game::Setup setup = game.setup();
        setup.rules.goal = 11;
        game = game::Game(setup);
        game.play(Direction::right, 0);
        CHECK(reviewed(game).moves.at(0).grade == Grade::best);
    }
    game::Game forced = game_from_board("2,4/0,0");
    forced.play(Direction::down, 0);
    CHECK(reviewed(forced).moves.at(0).grade == Grade::forced);
    CHECK(reviewed(forced).accuracy == 100);
}

TEST_CASE("a review of the longest game that a file can hold fits in 200 MB") {
    CHECK(sizeof(coach::GradedMove) * 5'000'000 <= 200'000'000);
}

} // namespace
} // namespace testing
