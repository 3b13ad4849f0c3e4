#pragma once

#include "app/coaching/assistant.h"
#include "app/records.h"
#include "ui/board/board_page.h"

namespace ui {

// What the game screen shows.
struct PlayState {
    const app::Session& session;
    const store::Player& player;
    const app::Assistant& assistant;
    const app::Records::Standing& standing;
    const game::Splits& best_splits;
    bool offering_to_go_on;
};

BoardPage page_of(const Stage& stage, const PlayState& state);

} // namespace ui
