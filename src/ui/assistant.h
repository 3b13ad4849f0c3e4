#pragma once

#include "engine/coach.h"
#include "engine/thinker.h"
#include "ui/context.h"

namespace ui {

// Hints and autoplay for the game screen.
class Assistant {
public:
    void ask_for_hint(const game::Game& game, engine::Level level);
    void start_autoplay(Time now);

    // Drops the hint and ends autoplay.
    void stop();

    // Collects the engine's answer. In autoplay it calls `play` with each move that is due.
    void tick(const game::Game& game, AutoplaySpeed speed, Time now,
              const std::function<void(core::Direction)>& play);

    [[nodiscard]] std::optional<Time> wake_at(Time now) const;
    [[nodiscard]] bool autoplaying() const { return next_move_at_.has_value(); }
    [[nodiscard]] bool thinking() const { return thinker_.asked(); }
    [[nodiscard]] const std::optional<engine::Advice>& hint() const { return hint_; }

private:
    void play_flat_out(const game::Game& game, const std::function<void(core::Direction)>& play);

    engine::Thinker thinker_;
    std::unique_ptr<engine::Coach> flat_out_coach_;
    std::optional<engine::Advice> hint_;
    std::optional<Time> next_move_at_;
};

} // namespace ui
