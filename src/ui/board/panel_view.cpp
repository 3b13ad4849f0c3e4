#include "ui/board/panel_view.h"

#include "app/words/labels.h"
#include "engine/review/review.h"
#include "text/numbers.h"
#include "text/width.h"
#include "ui/draw/digits.h"
#include "ui/widgets/key_hints.h"

#include <algorithm>

namespace ui {
namespace {

constexpr int title_rows = 3;
constexpr int card_rows = 4;

void draw_title(Canvas& canvas, const Theme& theme, Rect place) {
    if (theme.drawing == TileDrawing::half_blocks && !theme.page.paper.is_default())
        draw_block_digits(canvas, {{place.x - 1, 2 * place.y + 1, 17, 5}}, "2048", theme.muted.ink);
    else
        canvas.write({place.x, place.y + 1}, "2 0 4 8", theme.strong);
}

void draw_card(Canvas& canvas, const Theme& theme, Rect place, const Fact& card) {
    if (theme.card.paper.is_default())
        draw_frame(canvas, place, theme.rule);
    else if (theme.drawing == TileDrawing::half_blocks)
        canvas.fill_pixels({{place.x, 2 * place.y + 1, place.width, 6}}, theme.card.paper);
    else
        canvas.fill(place.inset(0, 1), theme.card);
    Rect inside = place.inset(1, 1);
    canvas.write_in(inside.take_top(1), card.label, theme.card, Align::centre);
    canvas.write_in(inside, card.value, theme.card_value, Align::centre);
}

void draw_floating_points(Canvas& canvas, const Stage& stage, Rect from, int rise,
                          const std::optional<Motion>& motion) {
    if (!motion || motion->points() == 0 || motion->floating(stage.now) >= 1) return;
    const std::string points = "+" + std::to_string(motion->points());
    from.y -= static_cast<int>(motion->floating(stage.now) * (rise + 1));
    if (from.y < 0 || text::width(points) > from.width) return;
    Style style = stage.theme().accent;
    style.paper = canvas.at({from.x, from.y}).style.paper;
    canvas.write_in(from, points, style, Align::right);
}

std::string shortfall_text(const engine::Advice& advice, double shortfall) {
    if (shortfall <= 0) return text::tr("best");
    const bool whole = advice.unit == engine::Unit::points && shortfall >= 10;
    return "-" + text::decimal(shortfall, whole ? 0 : 1);
}

// Values differ by far less than their size, so a bar shows how much of the best one a move keeps,
// on a scale that makes an inaccuracy visible.
void draw_advice(Canvas& canvas, const Theme& theme, Rect& room, const engine::Advice& advice) {
    constexpr double half_bar_loss = 0.02;
    constexpr int value_width = 7;
    const double best = advice.values[advice.best.value_or(core::Direction::up)].value_or(0);
    for (const core::Direction direction : core::directions) {
        if (!advice.values[direction] || room.height == 0) continue;
        const double shortfall = best - advice.values[direction].value_or(0);
        const Rect row = room.take_top(1);
        const Style& style = shortfall <= 0 ? theme.good : theme.muted;
        canvas.put({row.x, row.y}, app::arrow_of(direction), style);
        draw_bar(canvas, {row.x + 2, row.y, row.width - 3 - value_width, 1},
                 half_bar_loss / (half_bar_loss + engine::grade_move(advice, direction).loss),
                 style);
        canvas.write_in(row, shortfall_text(advice, shortfall), style, Align::right);
        canvas.add_button(row, {action_of(direction)});
    }
}

void draw_buttons(Canvas& canvas, const Stage& stage, Rect& room,
                  const std::vector<KeyHint>& buttons) {
    int key_width = 0;
    for (const KeyHint& button : buttons)
        key_width = std::max(key_width, text::width(keys_of(stage, button)) + 1);
    const auto fits = [&](const KeyHint& button) {
        return key_width + text::width(button.label) <= room.width;
    };
    // The footer has them too, so all or none are shown here.
    if (std::ssize(buttons) > room.height || !std::ranges::all_of(buttons, fits)) return;
    for (const KeyHint& button : buttons) {
        const Rect row = room.take_top(1);
        canvas.write({row.x, row.y}, keys_of(stage, button), stage.theme().accent);
        canvas.write({row.x + key_width, row.y}, button.label, stage.theme().page);
        canvas.add_button(row, {button.action});
    }
}

bool cards_fit(const Panel& panel, int card_width) {
    return std::ranges::all_of(panel.cards, [&](const Fact& card) {
        return std::max(text::width(card.label), text::width(card.value)) <= card_width - 2;
    });
}

} // namespace

void draw_side_panel(Canvas& canvas, const Stage& stage, Rect room, const Panel& panel,
                     const std::optional<Motion>& motion) {
    const Theme& theme = stage.theme();
    const bool tall = room.height >= 20;
    if (tall) draw_title(canvas, theme, room.take_top(title_rows + (room.height > 20 ? 1 : 0)));
    if (room.height >= 14)
        for (const std::string& caption : panel.captions)
            canvas.write_in(room.take_top(1), text::shorten(caption, room.width), theme.muted);

    const int card_width = (room.width - 1) / 2;
    std::vector<Fact> facts = panel.facts;
    const bool as_cards = tall && cards_fit(panel, card_width);
    const Rect score =
        as_cards ? Rect{room.x, room.y + 1, card_width, 1}
                 : Rect{room.x, room.y, room.width - text::width(panel.cards[0].value) - 1, 1};
    if (as_cards) {
        const Rect cards = room.take_top(card_rows);
        draw_card(canvas, theme, {cards.x, cards.y, card_width, card_rows}, panel.cards[0]);
        draw_card(canvas, theme, {cards.right() - card_width, cards.y, card_width, card_rows},
                  panel.cards[1]);
    } else {
        facts.insert(facts.begin(), panel.cards.begin(), panel.cards.end());
    }
    const int rows_below = 1 + (panel.advice ? static_cast<int>(core::directions.size()) : 0);
    for (const Fact& fact : facts)
        if (room.height > rows_below) draw_fact(canvas, theme, room.take_top(1), fact);
    draw_floating_points(canvas, stage, score, as_cards ? 2 : 0, motion);

    if (room.height > rows_below) room.take_top(1);
    if (!panel.banner.empty()) {
        const Rect row = room.take_top(1);
        canvas.fill(row, panel.banner_style);
        canvas.write_in(row, panel.banner, panel.banner_style, Align::centre);
    }
    if (room.height > std::max(rows_below, static_cast<int>(panel.buttons.size())))
        room.take_top(1);
    if (panel.advice) draw_advice(canvas, theme, room, *panel.advice);
    draw_buttons(canvas, stage, room, panel.buttons);
}

void draw_top_panel(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel) {
    std::vector<Fact> facts = panel.facts;
    // With a banner there is seldom room for everything, and the second card is missed least.
    facts.insert(panel.banner.empty() ? facts.begin() : facts.end(), panel.cards[1]);
    facts.insert(facts.begin(), panel.cards[0]);
    if (!panel.banner.empty()) facts.insert(facts.begin(), {"", panel.banner});

    const auto width_of = [](const Fact& fact) {
        return text::width(fact.label) + text::width(fact.value) + (fact.label.empty() ? 0 : 1);
    };
    for (auto next = facts.begin(); next != facts.end() && room.height > 0;) {
        auto end = next;
        int used = width_of(*end++);
        while (end != facts.end() && used + 2 + width_of(*end) <= room.width)
            used += 2 + width_of(*end++);
        const Rect row = room.take_top(1).centre({std::min(used, room.width), 1});
        for (int x = row.x; next != end; ++next) {
            if (!next->label.empty()) x = canvas.write({x, row.y}, next->label, theme.muted) + 1;
            x = canvas.write({x, row.y}, next->value,
                             next->label.empty() ? panel.banner_style : theme.strong) +
                2;
        }
    }
}

} // namespace ui
