#pragma once

#include "app/desk.h"
#include "ui/stage/stage.h"

namespace ui {

// A screen that shows a game's boards without playing it. If that game can still rank, the time
// spent here counts towards its next move.
class ViewingScreen : public Screen {
public:
    ViewingScreen(Stage& stage, app::Desk& desk) : Screen(stage), desk_(desk) {}

    void shown() override { shown_at_ = stage_.now; }

    void hidden() override {
        // Over the game screen, its clock is running anyway.
        if (!stage_.screens.shows_game_in_hand())
            desk_.charge_viewing(viewed(), stage_.now - shown_at_);
    }

protected:
    [[nodiscard]] virtual const game::Game& viewed() const = 0;

    void play_from(std::size_t moves) {
        desk_.play_from(viewed(), moves);
        stage_.routes.go(Place::game);
    }

    app::Desk& desk_;

private:
    Time shown_at_{};
};

} // namespace ui
