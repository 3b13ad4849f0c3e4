#pragma once

#include "app/clock.h"
#include "app/settings.h"
#include "engine/thinker.h"
#include "game/game.h"

namespace app {

// Hints and autoplay for the game screen.
class Assistant {
public:
    explicit Assistant(engine::Solutions& solutions) : solutions_(solutions), thinker_(solutions) {}

    void ask_for_hint(const game::Game& game, engine::Level level);
    void start_autoplay(Time now);

    // Drops the hint and ends autoplay.
    void stop();

    // Collects the engine's answer. In autoplay it calls `play` with each move that is due.
    void tick(const game::Game& game, const Settings& settings, Time now,
              const std::function<void(core::Direction)>& play);

    [[nodiscard]] std::optional<Time> wake_at(Time now) const;
    [[nodiscard]] bool autoplaying() const { return next_move_at_.has_value(); }
    [[nodiscard]] bool thinking() const { return coming_hint_.valid() || coming_moves_.valid(); }
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }
    [[nodiscard]] const std::optional<engine::Advice>& hint() const { return hint_; }

private:
    struct PlannedMove {
        core::Board board;
        core::Direction direction;
    };

    void plan_moves(const game::Game& game, const Settings& settings);

    engine::Solutions& solutions_;
    engine::Thinker thinker_;
    std::future<engine::Advice> coming_hint_;
    std::future<std::vector<PlannedMove>> coming_moves_;
    std::optional<engine::Advice> hint_;
    std::optional<Time> next_move_at_;
};

} // namespace app
