#pragma once

#include "app/words/coach_words.h"
#include "ui/widgets/widgets.h"

namespace ui {

struct Remark {
    std::string words;
    Style style;
};

// What is said about a board: beside it if there is room, else in a few lines above it. A small
// window drops the least needed first, and never the first card.
struct Panel {
    std::vector<std::string> captions{};
    std::vector<Fact> cards{}; // none, or two with the score first
    std::vector<Fact> facts{};
    Remark banner{};
    std::vector<Remark> remarks{};          // the weightiest first
    std::vector<app::MoveStanding> moves{}; // they can be clicked
    std::optional<core::Board> preview{};   // where the best move leads
    std::string preview_caption{};
    std::vector<Fact> splits{}; // the least needed first

    [[nodiscard]] bool has_words() const { return !remarks.empty(); }
};

// The headline, the reason, each move's bar and where the best one leads.
void add_hint(Panel& panel, const Theme& theme, const engine::Question& question,
              const engine::Advice& advice);

void add_grade(Panel& panel, const Theme& theme, const engine::Question& question,
               const engine::GradedMove& move);

// While the coach thinks.
void add_waiting(Panel& panel, const Theme& theme, std::optional<double> solving);

Style style_of(const Theme& theme, engine::Grade grade);

} // namespace ui
