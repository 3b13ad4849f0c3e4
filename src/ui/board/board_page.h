#pragma once

#include "engine/advice.h"
#include "ui/board/motion.h"
#include "ui/stage/stage.h"
#include "ui/widgets/widgets.h"

namespace ui {

// What is said about a board: beside it if there is room, else in a few lines above it.
struct Panel {
    std::array<Fact, 2> cards; // the score first
    std::vector<Fact> facts{};
    std::vector<std::string> captions{};
    std::string banner{};
    Style banner_style{};
    std::vector<KeyHint> buttons{};
    std::optional<engine::Advice> advice{};
};

// The page that playing and watching share.
void draw_board_page(Canvas& canvas, const Stage& stage, Rect body, const core::Board& board,
                     const std::optional<Motion>& motion, const Panel& panel);

// The smallest window that holds the board, a line of facts, the footer and `extra_rows` more.
Extent board_page_minimum(core::Size size, int extra_rows);

} // namespace ui
