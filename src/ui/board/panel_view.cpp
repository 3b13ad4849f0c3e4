#include "ui/board/panel_view.h"

#include "app/words/labels.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/draw/digits.h"

#include <algorithm>

namespace ui {
namespace {

constexpr int card_rows = 4;
constexpr int large_card_rows = 8;
constexpr int trend_rows = 4;

// Below a chart this many rows are kept for words, so that nothing jumps from move to move.
constexpr int steady_remark_rows = 5;

int rows_of(const std::vector<Remark>& remarks, int width) {
    std::size_t rows = 0;
    for (const Remark& remark : remarks)
        rows += text::wrap(remark.words, width).size();
    return static_cast<int>(rows);
}

void draw_card(Canvas& canvas, const Theme& theme, Rect place, const Fact& card) {
    if (theme.card.paper.is_default())
        draw_frame(canvas, place, theme.rule);
    else if (theme.drawing == TileDrawing::half_blocks)
        canvas.fill_pixels({{place.x, 2 * place.y + 1, place.width, 2 * place.height - 2}},
                           theme.card.paper);
    else
        canvas.fill(place.inset(0, 1), theme.card);
    Rect inside = place.inset(1, 1);
    canvas.write_in(inside.take_top(1), card.label, theme.card, Align::centre);
    const PixelRect pixels{{inside.x, 2 * inside.y + 1, inside.width, 2 * inside.height - 1}};
    const auto lettering = lettering_for(card.value, {pixels.width - 2, pixels.height - 2});
    if (lettering)
        draw_lettering(canvas, pixels, card.value, *lettering, theme.card_value.ink);
    else
        canvas.write_in(inside.centre({inside.width, 1}), card.value, theme.card_value,
                        Align::centre);
}

void draw_pop_up(Canvas& canvas, const Theme& theme, Rect row, const std::string& pop_up) {
    const int width = text::width(pop_up);
    row = {row.right() - width, row.y, width, 1};
    for (int x = row.x - 1; x < row.right(); ++x)
        if (!canvas.area().contains({x, row.y}) || canvas.at({x, row.y}).glyph != U' ') return;
    Style style = theme.accent;
    style.paper = canvas.at({row.x - 1, row.y}).style.paper;
    canvas.write_in(row, pop_up, style);
}

bool cards_fit(const Panel& panel, int card_width) {
    return std::ranges::all_of(panel.cards, [&](const Fact& card) {
        return std::max(text::width(card.label), text::width(card.value)) <= card_width - 2;
    });
}

// Draws the cards in the best form that `spare` rows allow. Returns where a pop-up may go.
Rect draw_cards(Canvas& canvas, const Theme& theme, Rect& room, const Panel& panel, int spare) {
    const int half = (room.width - 1) / 2;
    if (spare < card_rows + 1 || !cards_fit(panel, half)) {
        const Rect row = room.take_top(1);
        draw_fact(canvas, theme, row, panel.cards[0]);
        if (spare >= 2) draw_fact(canvas, theme, room.take_top(1), panel.cards[1]);
        return {row.x, row.y, row.width - text::width(panel.cards[0].value) - 1, 1};
    }
    const Rect above = room.take_top(1);
    const bool large = theme.drawing == TileDrawing::half_blocks &&
                       !theme.card.paper.is_default() && room.width >= 34 &&
                       spare >= large_card_rows + 3;
    if (large) {
        draw_card(canvas, theme, room.take_top(large_card_rows), panel.cards[0]);
        draw_fact(canvas, theme, room.take_top(1), panel.cards[1]);
        return above;
    }
    const Rect cards = room.take_top(card_rows);
    draw_card(canvas, theme, {cards.x, cards.y, half, card_rows}, panel.cards[0]);
    draw_card(canvas, theme, {cards.right() - half, cards.y, half, card_rows}, panel.cards[1]);
    return {above.x, above.y, half, 1};
}

void draw_preview(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel) {
    if (!panel.preview) return;
    if (room.height > panel.preview->size.rows + 1) room.take_top(1);
    const Rect caption = room.take_top(1);
    auto layout = fit_board(panel.preview->size, room, theme.drawing, 4);
    if (!layout) return;
    layout->corner = {room.x, room.y};
    canvas.write_in(caption, panel.preview_caption, theme.muted);
    draw_board(canvas, theme, *layout, *panel.preview);
}

void draw_trend(Canvas& canvas, const Theme& theme, Rect& room, const Panel& panel) {
    if (panel.trend.empty() || room.height < trend_rows + 2 + steady_remark_rows) return;
    const engine::GradedMove& last = panel.trend.back();
    draw_fact(canvas, theme, room.take_top(1),
              {text::tr("Chance of {}", game::tile_text(last.target)),
               app::percent_text(*last.chance(last.played))});
    Rect chart = room.take_top(trend_rows);
    const int moves = std::min<int>(chart.width - chart_axis_width, std::ssize(panel.trend));
    chart.width = chart_axis_width + moves;
    draw_chance_chart(canvas, theme, chart, std::span(panel.trend).last(moves));
    room.take_top(1);
}

// The tiles that have been made are in colour, and those still to come are empty cells.
void draw_tiles_to_goal(Canvas& canvas, const Theme& theme, Rect room, const TilesToGoal& tiles) {
    const int count = std::min<int>((room.width + 1) / 7, tiles.goal);
    const int pitch = (room.width + 1) / count;
    const int last = std::clamp<int>(tiles.next + count / 2, count, tiles.goal);
    for (int index = 0; index < count; ++index) {
        const auto tile = static_cast<core::Exponent>(last - count + 1 + index);
        const Rect place{room.x + index * (room.width + 1 - pitch) / std::max(count - 1, 1), room.y,
                         pitch - 1, room.height};
        const std::string label = text::tile_label(tile, place.width - 2);
        const int margin = theme.drawing == TileDrawing::half_blocks && place.height > 1 ? 1 : 0;
        const PixelRect pixels{
            {place.x, 2 * place.y + margin, place.width, 2 * (place.height - margin)}};
        if (tile <= tiles.largest) {
            draw_tile(canvas, theme, pixels, tile, label);
            continue;
        }
        if (!theme.empty.paper.is_default()) canvas.fill_pixels(pixels, theme.empty.paper);
        canvas.write_in(place.centre({place.width, 1}), label, {theme.empty.ink, theme.empty.paper},
                        Align::centre);
    }
}

// They take only rows that nothing else wants.
void draw_gauges(Canvas& canvas, const Theme& theme, Rect& room, const Panel& panel, int spare) {
    constexpr int gauge_rows = 3;
    const int last_row = room.y + spare;
    for (const Gauge& gauge : panel.gauges) {
        if (last_row - room.y < gauge_rows ||
            text::width(gauge.fact.label) + text::width(gauge.fact.value) >= room.width)
            return;
        room.take_top(1);
        draw_fact(canvas, theme, room.take_top(1), gauge.fact);
        draw_gauge(canvas, theme, room.take_top(1), gauge.share, tile_ink(theme, gauge.colour));
        const int left = last_row - room.y - (&gauge == &panel.gauges.back() ? 0 : gauge_rows);
        if (&gauge == panel.gauges.data() && panel.tiles_to_goal && left > 0)
            draw_tiles_to_goal(canvas, theme, room.take_top(left >= 3 ? 3 : 1),
                               *panel.tiles_to_goal);
    }
}

// The rows that the coach's part takes, which the plain facts give way to.
int coach_rows(const Panel& panel, int width) {
    const int rows =
        (panel.banner.words.empty() ? 0 : 1) + rows_of(panel.remarks, width) +
        static_cast<int>(panel.moves.size()) +
        (panel.trend.empty() ? 0
                             : trend_rows + 2 + steady_remark_rows -
                                   std::min(steady_remark_rows, rows_of(panel.remarks, width))) +
        (panel.preview ? panel.preview->size.rows + 2 : 0);
    return rows > 0 ? rows + 1 : 0;
}

void draw_coach_part(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel) {
    if (room.height > rows_of(panel.remarks, room.width) + 1) room.take_top(1);
    if (!panel.banner.words.empty() && room.height > 0) {
        const Rect row = room.take_top(1);
        canvas.fill(row, panel.banner.style);
        canvas.write_in(row, panel.banner.words, panel.banner.style, Align::centre);
        if (panel.has_words() && room.height > coach_rows(panel, room.width)) room.take_top(1);
    }
    draw_trend(canvas, theme, room, panel);
    draw_remarks(canvas, room, panel.remarks);
    draw_move_rows(canvas, theme, room, panel.moves);
    draw_preview(canvas, theme, room, panel);
}

std::vector<Fact> facts_in_a_line(const Panel& panel) {
    std::vector<Fact> facts = panel.facts;
    const bool has_banner = !panel.banner.words.empty();
    // With a banner there is seldom room for everything, and the second card is missed least.
    if (!panel.cards.empty()) {
        facts.insert(has_banner ? facts.end() : facts.begin(), panel.cards[1]);
        facts.insert(facts.begin(), panel.cards[0]);
    }
    if (has_banner)
        facts.insert(facts.begin() + (panel.cards.empty() ? 0 : 1), {"", panel.banner.words});
    return facts;
}

} // namespace

void draw_move_rows(Canvas& canvas, const Theme& theme, Rect& room,
                    const std::vector<app::MoveRow>& moves) {
    int label_width = 0;
    int words_width = 0;
    for (const app::MoveRow& move : moves) {
        label_width = std::max(label_width, text::width(app::move_label(move.move)) + 1);
        words_width = std::max(words_width, text::width(move.words) + 1);
    }
    for (const app::MoveRow& move : moves) {
        if (room.height <= 0) return;
        const Rect row = room.take_top(1);
        const Style style = &move == moves.data() ? theme.good : theme.muted;
        canvas.write_in(row, app::move_label(move.move), style);
        draw_bar(canvas, {row.x + label_width, row.y, row.width - label_width - words_width, 1},
                 move.bar, engine::is_error(move.grade) ? style_of(theme, move.grade) : style);
        canvas.write_in(row, move.words, style, Align::right);
        canvas.add_button(row, {action_of(move.move)});
    }
}

void draw_remarks(Canvas& canvas, Rect& room, const std::vector<Remark>& remarks, Align align) {
    for (const Remark& remark : remarks) {
        std::vector<std::string> lines = text::wrap(remark.words, room.width);
        if (std::ssize(lines) > room.height) {
            if (&remark != remarks.data() || room.height <= 0) return;
            lines.resize(room.height);
            lines.back() = text::shorten(lines.back() + "…", room.width);
        }
        draw_lines(canvas, room.take_top(static_cast<int>(lines.size())), lines, remark.style,
                   align);
    }
}

void draw_side_panel(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel,
                     const std::string& pop_up) {
    const int kept = coach_rows(panel, room.width);
    const auto spare = [&] { return room.height - kept; };
    const int facts = static_cast<int>(panel.facts.size());
    for (const std::string& caption : panel.captions)
        if (const auto lines = text::wrap(caption, room.width);
            spare() - std::ssize(lines) >= (panel.cards.empty() ? 0 : 2 + (kept > 0 ? 0 : facts)))
            draw_paragraph(canvas, room, caption, theme.muted);
    if (!panel.cards.empty()) {
        const Rect beside_score =
            draw_cards(canvas, theme, room, panel, spare() - (kept > 0 ? 0 : facts));
        draw_pop_up(canvas, theme, beside_score, pop_up);
    }
    const auto fits = [&](const Fact& fact) {
        return text::width(fact.label) + text::width(fact.value) < room.width;
    };
    for (const Fact& fact : panel.facts)
        if (spare() > 0 && fits(fact)) draw_fact(canvas, theme, room.take_top(1), fact);
    if (const int rows = std::min<int>(spare() - 1, std::ssize(panel.splits)); rows > 0) {
        room.take_top(1);
        for (const Fact& split : std::span(panel.splits).last(rows))
            if (fits(split)) draw_fact(canvas, theme, room.take_top(1), split);
    }

    if (!panel.has_words() && panel.trend.empty()) draw_gauges(canvas, theme, room, panel, spare());

    draw_coach_part(canvas, theme, room, panel);
}

int top_panel_rows(const Panel& panel, int width) {
    constexpr int columns_of_facts = 72;
    const int facts = facts_in_a_line(panel).empty() ? 0 : (columns_of_facts + width - 1) / width;
    return panel.has_words() ? std::min(facts, 1) + rows_of(panel.remarks, width) : facts;
}

void draw_top_panel(Canvas& canvas, const Theme& theme, Rect room, const Panel& panel) {
    const std::vector<Fact> facts = facts_in_a_line(panel);
    const int fact_rows = facts.empty() ? 0 : 1;
    Rect words = room.take_bottom(panel.has_words() ? std::max(room.height - fact_rows, 0) : 0);
    draw_remarks(canvas, words, panel.remarks, Align::centre);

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
                             next->label.empty() ? panel.banner.style : theme.strong) +
                2;
        }
    }
}

} // namespace ui
