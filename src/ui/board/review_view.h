#pragma once

#include "ui/board/panel.h"

namespace ui {

struct ReviewPage {
    const game::Game& game;
    const engine::Review& review; // of at least one move
    const std::string& verdict;
    std::size_t shown; // from 0
};

void draw_review(Canvas& canvas, const Theme& theme, Rect body, const ReviewPage& page);

} // namespace ui
