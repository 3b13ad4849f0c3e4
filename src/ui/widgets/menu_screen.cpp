#include "ui/widgets/menu_screen.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

#include <algorithm>

namespace ui {
namespace {

constexpr int usual_menu_width = 40;
constexpr int group_gap = -1;
constexpr int group_heading = -2;

std::string shown_value(const MenuItem& item) {
    return item.adjust ? "‹ " + item.value + " ›" : item.value;
}

void draw_heading(Canvas& canvas, const Theme& theme, Rect row, const std::string& heading) {
    canvas.fill(row, theme.rule, U'─');
    canvas.write_in(row, heading + " ", theme.accent);
}

} // namespace

std::size_t cycled(std::size_t index, int steps, std::size_t count) {
    return (index + count + static_cast<std::size_t>(steps)) % count;
}

bool MenuScreen::handle(const Input& input) {
    const std::vector<MenuItem> all = items();
    const int count = static_cast<int>(all.size());
    for (const MenuItem& item : all) {
        if (item.shortcut == 0 || in_qwerty(input.key) != character_key(item.shortcut)) continue;
        item.choose();
        return true;
    }
    if (cursor_.move(input, count, window_.body().height - 3)) return true;
    const MenuItem& item = all[cursor_.index(count)];
    if (input.action == Action::select && item.choose)
        item.choose();
    else if (item.adjust && (input.action == Action::select || input.action == Action::right))
        item.adjust(+1);
    else if (item.adjust && input.action == Action::left)
        item.adjust(-1);
    else
        return false;
    return true;
}

std::vector<int> MenuScreen::rows_of(const std::vector<MenuItem>& items) const {
    const bool airy = !is_overlay() && window_.body().height >= 2 * std::ssize(items) + 14 &&
                      window_.body().height >= 30;
    std::vector<int> rows;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (items[index].starts_group && index > 0) rows.push_back(group_gap);
        if (airy && index > 0) rows.push_back(group_gap);
        if (!items[index].heading.empty()) rows.push_back(group_heading);
        rows.push_back(index);
    }
    return rows;
}

int MenuScreen::natural_height() const {
    return static_cast<int>(rows_of(items()).size()) + (is_box() ? 2 : 0);
}

int MenuScreen::width_for(const std::vector<MenuItem>& items, int room) const {
    constexpr int widest_menu = 64;
    constexpr int frame_and_gaps = 8;
    int width =
        is_overlay() ? usual_menu_width : std::clamp(room * 2 / 5, usual_menu_width, widest_menu);
    if (!introduction().empty()) width = std::max(width, usual_menu_width + 6);
    // Without a frame it shares a large window with a board, and keeps its share.
    if (!is_box() && window_.size.width >= 110)
        width = std::max(width, std::min(room - frame_and_gaps, usual_menu_width + 16));
    for (const MenuItem& item : items)
        width = std::max(width,
                         text::width(item.label) + text::width(shown_value(item)) + frame_and_gaps);
    return std::min(width, room);
}

void MenuScreen::draw(Canvas& canvas, Rect body) const {
    const Theme& theme = window_.theme();
    const std::vector<MenuItem> all = items();
    const std::vector<int> rows = rows_of(all);
    const int row_count = static_cast<int>(rows.size());
    const int width = width_for(all, body.width);
    const int margin = width >= usual_menu_width ? 1 : 0;
    std::vector<std::string> preface = text::wrap(introduction(), width - 2 - 2 * margin);
    if (!preface.empty() && std::ssize(preface) + row_count + 2 < body.height)
        preface.emplace_back();
    // A question must be shown, and an introduction to a menu gives way to the first few rows.
    if (std::ssize(preface) > body.height - 2 - (is_overlay() ? 1 : std::min(row_count, 3))) {
        if (is_overlay()) canvas.note_cut(introduction());
        preface.resize(is_overlay() ? body.height - 3 : 0);
    }
    const int preface_rows = static_cast<int>(preface.size());
    const Rect box =
        body.centre({width, std::min(body.height, preface_rows + row_count + (is_box() ? 2 : 0))});
    Rect inside = is_box() ? draw_box(canvas, theme, box, title()) : box.inset(1, 0);
    draw_lines(canvas, inside.take_top(preface_rows).inset(margin, 0), preface, theme.page);

    const int selected = cursor_.index(static_cast<int>(all.size()));
    const int first =
        first_visible(static_cast<int>(std::ranges::find(rows, selected) - rows.begin()), row_count,
                      inside.height);
    const bool any_shortcut =
        std::ranges::any_of(all, [](const MenuItem& item) { return item.shortcut != 0; });
    draw_scroll_marks(canvas, theme, {inside.right(), inside.y, 1, inside.height}, first,
                      row_count);
    for (int row = first; inside.height > 0; ++row) {
        const Rect place = inside.take_top(1);
        if (rows[row] == group_heading)
            draw_heading(canvas, theme, place.inset(margin, 0), all[rows[row + 1]].heading);
        else if (const int index = rows[row]; index != group_gap)
            draw_item(canvas, place, all[index], index, index == selected, any_shortcut);
    }
}

void MenuScreen::draw_item(Canvas& canvas, Rect row, const MenuItem& item, int index, bool selected,
                           bool any_shortcut) const {
    const Theme& theme = window_.theme();
    if (selected) canvas.fill(row, theme.selected);
    canvas.add_button(row, {.action = Action::select, .row = index});
    if (row.width + 2 >= usual_menu_width) row = row.inset(1, 0);
    if (selected) canvas.set_focus({row.x, row.y});
    if (item.shortcut != 0)
        canvas.put({row.x, row.y}, item.shortcut, selected ? theme.selected : theme.accent);
    if (any_shortcut) row = {row.x + 2, row.y, row.width - 2, 1};

    // In a tight row a setting loses its arrows and then its end, and a mere note is left out.
    const int beside_label = row.width - text::width(item.label) - 1;
    const bool has_arrows = item.adjust && text::width(shown_value(item)) <= beside_label;
    int value_width = std::min(text::width(has_arrows ? shown_value(item) : item.value),
                               std::max(beside_label, row.width / 2));
    if (!item.adjust && text::width(item.value) > beside_label) value_width = 0;
    const Rect value_place{row.right() - value_width, row.y, value_width, 1};
    canvas.write_in(value_place, has_arrows ? shown_value(item) : item.value,
                    selected ? theme.selected : theme.muted);
    if (has_arrows) {
        canvas.add_button({value_place.x - 1, row.y, 3, 1}, {.action = Action::left, .row = index});
        canvas.add_button({value_place.right() - 2, row.y, 3, 1},
                          {.action = Action::right, .row = index});
    }
    if (value_width > 0) row.width -= value_width + 1;
    const std::array styles{theme.muted, theme.page, theme.strong};
    canvas.write_in(row, item.label,
                    selected ? theme.selected : styles[static_cast<std::size_t>(item.weight)]);
}

std::vector<KeyHint> MenuScreen::footer() const {
    const std::vector<MenuItem> all = items();
    std::vector<KeyHint> hints{{Action::up, text::tr_short("Choose"), {Action::down}}};
    if (all[cursor_.index(static_cast<int>(all.size()))].adjust)
        hints.push_back({Action::left, text::tr_short("Change"), {Action::right}});
    hints.push_back(key_hint_for(Action::select));
    hints.push_back(key_hint_for(Action::back));
    return hints;
}

} // namespace ui
