#pragma once

#include "engine/review/review.h"
#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

namespace ui {

struct ReviewPage {
    const game::Game& game;
    const engine::Review& review;
    std::span<const engine::GradedMove> mistakes;
    std::size_t shown; // among the mistakes
};

void draw_review(Canvas& canvas, const Theme& theme, Rect body, const ReviewPage& page);

} // namespace ui
