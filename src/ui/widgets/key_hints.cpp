#include "ui/widgets/key_hints.h"

#include "text/lines.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

namespace ui {

std::string keys_of(const Window& window, const KeyHint& hint) {
    std::vector<Action> shown{hint.action};
    shown.insert(shown.end(), hint.also.begin(), hint.also.end());
    std::vector<std::string> labels;
    bool all_short = true;
    bool all_arrows = true;
    for (const Action action : shown) {
        if (window.keymap().keys(action).empty()) continue;
        const Key key = window.keymap().keys(action).front();
        labels.push_back(key_label(key, window.theme().ascii));
        all_short = all_short && text::width(labels.back()) == 1;
        all_arrows = all_arrows && key >= Key::up && key <= Key::right;
    }
    if (!all_short && all_arrows && shown.size() == core::directions.size())
        return text::tr("Arrows");
    return text::join(labels, all_short ? "" : "/");
}

std::string all_keys_of(const Window& window, Action action) {
    std::vector<std::string> labels;
    for (const Key key : window.keymap().keys(action))
        labels.push_back(key_label(key, window.theme().ascii));
    return labels.empty() ? text::tr("no key") : text::join(labels, " ");
}

KeyHint key_hint_for(Action action) {
    return {action, text::tr(info_of(action).label)};
}

void draw_footer(Canvas& canvas, const Window& window, std::vector<KeyHint> hints) {
    Rect row = canvas.area().take_bottom(1);
    std::erase_if(hints, [&](const KeyHint& hint) { return keys_of(window, hint).empty(); });
    // Under tmux and screen, curses fills the last cell by inserting before it, which would cut a
    // wide character there in two.
    if (!hints.empty() && !text::is_ascii(hints.back().label)) row.width -= 2;
    const auto width_with_gap = [&](int gap) {
        int total = -gap;
        for (const KeyHint& hint : hints)
            total += text::width(keys_of(window, hint)) + 1 + text::width(hint.label) + gap;
        return total;
    };
    while (width_with_gap(2) > row.width)
        hints.erase(hints.begin());
    const int gap = width_with_gap(3) < row.width ? 3 : 2;

    int x = row.centre({width_with_gap(gap), 1}).x;
    for (const KeyHint& hint : hints) {
        const int start = x;
        x = canvas.write({x, row.y}, keys_of(window, hint), window.theme().accent);
        x = canvas.write({x + 1, row.y}, hint.label, window.theme().muted);
        if (hint.also.empty()) canvas.add_button({start, row.y, x - start, 1}, {hint.action});
        x += gap;
    }
}

} // namespace ui
