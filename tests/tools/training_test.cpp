#include "support/helpers.h"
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

} // namespace
} // namespace testing
