#include "game/board_text.h"
#include "support/helpers.h"
#include "train/personal_run.h"
#include "train/run.h"

namespace testing {
namespace {

using Run = train::Run<engine::layout_3x4>;

TEST_CASE("training improves play, and goes on from a checkpoint as if it had never stopped") {
    train::Plan plan;
    plan.millions = 1;
    Run whole(plan);
    const train::Passes early = whole.advance(30'000);
    whole.advance(static_cast<std::uint64_t>(SANITIZED ? 60'000 : 200'000));
    Run resumed(plan);
    resumed.resume(whole.checkpoint());
    const train::Passes later = whole.advance(30'000);
    resumed.advance(30'000);
    // Episodes grow longer, so fewer stages are begun in as many moves.
    CHECK(later.tried[1] + later.tried[2] < early.tried[1] + early.tried[2]);
    CHECK((resumed.weights_file() == whole.weights_file()));
    CHECK_THROWS(resumed.resume(whole.weights_file()));
}

std::string personal_weights(std::uint64_t seed) {
    train::Plan plan;
    plan.seed = seed;
    train::PersonalRun<9> run(plan);
    run.advance(50'000);
    return run.weights_file();
}

TEST_CASE(
    "training for an aim repeats byte for byte, and learns that a board near the aim is better") {
    const std::string file = personal_weights(1);
    CHECK((file == personal_weights(1)));
    CHECK((file != personal_weights(2)));
    constexpr const engine::Layout& layout = coach::personal_layout<9>;
    const engine::Network<coach::personal_layout<9>> network(
        std::span(reinterpret_cast<const unsigned char*>(file.data()), file.size()));
    const auto steps_of = [&](const char* written) {
        const core::Board board = game::parse_board(written);
        const engine::Packed packed = engine::pack(board);
        int steps = 0;
        network.rate({&packed, 1}, layout.banks_for(core::tile_sum(board)), &steps);
        return steps;
    };
    CHECK(steps_of("256,128,64,32/4,8,16,32/0,0,0,2/0,0,0,0") + engine::steps_per_logit / 2 <
          steps_of("2,32,4,2/16,256,8,64/4,128,32,4/2,8,2,0"));
}

} // namespace
} // namespace testing
