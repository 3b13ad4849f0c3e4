#include "support/engine.h"

namespace testing {
namespace {

TEST_CASE("random play grades clearly worse than the engine's own, on any thread count") {
    const game::Game careless = random_game(1, {}, 200);
    CHECK(reviewed(coached(seeded_game(1), 200, engine::Level::instant)).accuracy == 100);
    CHECK(reviewed(careless).accuracy < 95);
    CHECK(reviewed(careless, 1).accuracy == reviewed(careless, 3).accuracy);
}

TEST_CASE("forced moves do not count") {
    game::Game game = game_from_board("2,4/0,0");
    game.play(core::Direction::down, 0);
    CHECK(reviewed(game).moves.at(0).grade == engine::Grade::forced);
    CHECK(reviewed(game).accuracy == 100);
}

} // namespace
} // namespace testing
