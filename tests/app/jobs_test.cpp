#include "app/jobs.h"
#include "os/signals.h"
#include "support/engine.h"

namespace testing {
namespace {

TEST_CASE("a worker's job reports progress, wakes the loop, and stops when it is dropped") {
    app::Worker worker(solutions());
    app::Job<int> endless = worker.start([](app::JobState& job, engine::Engine& /*engine*/) -> int {
        while (true)
            job.report(0.5);
    });
    app::Job<int> next =
        worker.start([](app::JobState& /*job*/, engine::Engine& /*engine*/) { return 7; });
    while (endless.share_done() == 0)
        os::wait_for_wake_up();
    CHECK_FALSE(next.take());
    endless = {};
    std::optional<int> result;
    while (!(result = next.take()))
        os::wait_for_wake_up();
    CHECK(result == 7);
    CHECK_FALSE(next.running());
}

app::Job<engine::Advice> ask(app::Worker& worker, const char* board) {
    return worker.start(
        [question = question_on(board)](app::JobState& /*job*/, engine::Engine& engine) {
            return engine.advise(question);
        });
}

TEST_CASE("a worker answers in order, and passes a failure on") {
    app::Worker worker(solutions());
    auto failing =
        worker.start([](app::JobState&, engine::Engine&) -> int { throw std::bad_alloc(); });
    auto job = ask(worker, "2,4/0,0");
    std::optional<engine::Advice> answer;
    wait_until([&] { return (answer = job.take()).has_value(); });
    CHECK_THROWS_AS(failing.take(), std::bad_alloc);
    CHECK(answer->best == core::Direction::down);
}

TEST_CASE("a worker that is solving shows its progress, and ends at once when told to") {
    engine::Solutions unsolved;
    app::Job<engine::Advice> job;
    {
        app::Worker worker(unsolved);
        job = ask(worker, "2,0,0/0,0,0/0,0,2");
        wait_until([&] { return unsolved.progress() > 0; });
    }
    CHECK_THROWS_AS(job.take(), engine::Cancelled);
    CHECK_FALSE(unsolved.progress());
}

} // namespace
} // namespace testing
