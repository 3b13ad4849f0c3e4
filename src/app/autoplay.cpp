#include "app/autoplay.h"

#include "core/slide.h"
#include "os/system.h"

namespace app {

void Autoplay::plan(Worker& worker, engine::Question question, core::Generator generator,
                    AutoplaySpeed speed) {
    if (coming_.running()) return;
    // Flat out, it plays a frame's worth of moves at once. The engine still sees only each board.
    const Time allowed(speed == AutoplaySpeed::flat_out ? 15 : 0);
    coming_ = worker.start(
        [question, generator, allowed](JobState& /*job*/, engine::Engine& engine) mutable {
            const Time until = os::steady_now() + allowed;
            std::vector<Move> moves;
            while (moves.empty() || os::steady_now() < until) {
                const std::optional<core::Direction> direction = engine.choose(question);
                if (!direction) break;
                moves.push_back({question.board, *direction});
                question.board = core::slide(question.board, *direction).board;
                core::add_spawn(question.board, question.rules.four_chance, generator);
            }
            return moves;
        });
}

std::vector<Autoplay::Move> Autoplay::take_due_moves(Time now, AutoplaySpeed speed) {
    constexpr std::array<Time, 4> pause_by_speed{Time(600), Time(220), Time(40), Time(0)};
    auto moves = now < next_move_at_ ? std::nullopt : coming_.take();
    if (!moves) return {};
    next_move_at_ = now + pause_by_speed[static_cast<std::size_t>(speed)];
    return std::move(*moves);
}

} // namespace app
