#include "app/coaching/assistant.h"

#include "core/slide.h"
#include "os/system.h"

namespace app {
namespace {

constexpr std::array<Time, 4> pause_by_speed{Time(600), Time(220), Time(40), Time(0)};
constexpr Time answer_poll{4};

} // namespace

void Assistant::ask_for_hint(const game::Game& game, engine::Level level) {
    stop();
    coming_hint_ = thinker_.ask({game.board(), game.rules(), level});
}

void Assistant::start_autoplay(Time now) {
    stop();
    next_move_at_ = now;
}

void Assistant::stop() {
    thinker_.drop_waiting_jobs();
    coming_hint_ = {};
    coming_moves_ = {};
    hint_.reset();
    next_move_at_.reset();
}

void Assistant::tick(const game::Game& game, const Settings& settings, Time now,
                     const std::function<void(core::Direction)>& play) {
    if (engine::is_ready(coming_hint_)) hint_ = coming_hint_.get();
    if (!next_move_at_) return;
    if (now >= *next_move_at_ && engine::is_ready(coming_moves_)) {
        for (const PlannedMove& move : coming_moves_.get())
            if (move.board == game.board()) play(move.direction);
        next_move_at_ = now + pause_by_speed[static_cast<std::size_t>(settings.autoplay)];
    }
    if (game.over())
        stop();
    else if (!coming_moves_.valid())
        plan_moves(game, settings);
}

// Flat out, the thinker plays a frame's worth ahead. The coach still sees one board at a time.
void Assistant::plan_moves(const game::Game& game, const Settings& settings) {
    const Time allowed(settings.autoplay == AutoplaySpeed::flat_out ? 15 : 0);
    coming_moves_ =
        thinker_.start([question = engine::Question{game.board(), game.rules(), settings.level},
                        generator = game.generator(), allowed](engine::Coach& coach) mutable {
            const Time until = os::steady_now() + allowed;
            std::vector<PlannedMove> moves;
            while (moves.empty() || os::steady_now() < until) {
                const std::optional<core::Direction> direction = coach.choose(question);
                if (!direction) break;
                moves.push_back({question.board, *direction});
                question.board = core::slide(question.board, *direction).board;
                core::add_spawn(question.board, question.rules.four_chance, generator);
            }
            return moves;
        });
}

std::optional<Time> Assistant::wake_at(Time now) const {
    if (next_move_at_ > now || !thinking()) return next_move_at_;
    return now + answer_poll;
}

} // namespace app
