#include "ui/assistant.h"

namespace ui {
namespace {

constexpr std::array<Time, 4> pause_by_speed{Time(600), Time(220), Time(40), Time(0)};
constexpr Time answer_poll{5};

// About 5 ms of thought, so that a key is never kept waiting for longer.
constexpr int flat_out_batch = 100;

} // namespace

void Assistant::ask_for_hint(const game::Game& game, engine::Level level) {
    stop();
    thinker_.ask({game.board(), game.rules().four_chance, level});
}

void Assistant::start_autoplay(Time now) {
    stop();
    next_move_at_ = now;
}

void Assistant::stop() {
    thinker_.cancel();
    hint_.reset();
    next_move_at_.reset();
}

void Assistant::tick(const game::Game& game, AutoplaySpeed speed, Time now,
                     const std::function<void(core::Direction)>& play) {
    if (!next_move_at_) {
        if (auto answer = thinker_.take_answer()) hint_ = answer;
        return;
    }
    if (now < *next_move_at_) return;
    if (speed == AutoplaySpeed::flat_out) {
        thinker_.cancel();
        play_flat_out(game, play);
    } else if (const auto answer = thinker_.take_answer()) {
        if (const auto best = answer->best()) play(*best);
        next_move_at_ = now + pause_by_speed[static_cast<std::size_t>(speed)];
    }
    if (game.over())
        stop();
    else if (speed != AutoplaySpeed::flat_out && !thinker_.asked())
        thinker_.ask({game.board(), game.rules().four_chance, engine::Level::fast});
}

void Assistant::play_flat_out(const game::Game& game,
                              const std::function<void(core::Direction)>& play) {
    if (!flat_out_coach_) flat_out_coach_ = std::make_unique<engine::Coach>();
    for (int moves = 0; moves < flat_out_batch; ++moves) {
        const auto direction =
            flat_out_coach_->choose(game.board(), game.rules().four_chance, engine::Level::instant);
        if (!direction) return;
        play(*direction);
    }
}

std::optional<Time> Assistant::wake_at(Time now) const {
    if (next_move_at_ > now || !thinking()) return next_move_at_;
    return now + answer_poll;
}

} // namespace ui
