#include "ui/draw/canvas.h"

#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>

namespace ui {
namespace {

constexpr char32_t lower_half = U'▄';

// Screens draw with Unicode, and this one table makes the ASCII version of them all.
char32_t in_ascii(char32_t glyph) {
    constexpr std::u32string_view drawn = U"─│╭╮╰╯┌┐└┘━┃┏┓┗┛═║╔╗╚╝█▀▄·…‹›←→↑↓▲▼●•×“”‘’—✓✗▁▂▃▅▆▇★☆";
    constexpr std::u32string_view plain = U"-|++++++++=|++++######"
                                          U"#\"#.~<><>^v^vO*x\"\"''-+x__.###*.";
    static_assert(drawn.size() == plain.size());
    const std::size_t index = glyph < 0x80 ? std::u32string_view::npos : drawn.find(glyph);
    return index == std::u32string_view::npos ? glyph : plain[index];
}

} // namespace

Canvas::Canvas(Extent size, const Style& background, bool ascii)
    : size_(size), ascii_(ascii),
      cells_(static_cast<std::size_t>(size.width) * size.height, {U' ', background}),
      holds_text_(cells_.size()) {}

void Canvas::set(Point point, const Cell& cell) {
    // Half a wide character cannot be shown, so its other half goes too.
    const std::size_t index = index_of(point);
    if (cells_[index].glyph == continuation) cells_[index - 1] = {U' ', cells_[index].style};
    if (point.x + 1 < size_.width && cells_[index + 1].glyph == continuation)
        cells_[index + 1].glyph = U' ';
    cells_[index] = cell;
    holds_text_[index] = 0;
}

std::u32string Canvas::Cell::characters() const {
    return glyph + std::u32string(marks.begin(), std::ranges::find(marks, 0U));
}

void Canvas::add_mark(Point after, char32_t mark) {
    if (!area().contains({after.x - 1, after.y})) return;
    Cell* base = &cells_[index_of(after) - 1];
    if (base->glyph == continuation) --base;
    if (auto* free = std::ranges::find(base->marks, 0U); free != base->marks.end()) *free = mark;
}

void Canvas::put(Point point, char32_t glyph, const Style& style) {
    const int columns = text::width(glyph);
    const Point last{point.x + columns - 1, point.y};
    if (columns == 0) add_mark(point, glyph);
    if (columns == 0 || !area().contains(point) || !area().contains(last)) return;
    if (text::is_control(glyph)) glyph = U'?';
    set(point, {ascii_ ? in_ascii(glyph) : glyph, style});
    if (columns == 2) set(last, {continuation, style});
}

void Canvas::fill(Rect rect, const Style& style, char32_t glyph) {
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (int x = rect.x; x < rect.right(); ++x)
            put({x, y}, glyph, style);
}

Colour Canvas::pixel(Point point) const {
    const Cell& cell = at({point.x, point.y / 2});
    const bool inked = cell.glyph == lower_half && (point.y % 2 == 1) != cell.style.reverse;
    return inked ? cell.style.ink : cell.style.paper;
}

void Canvas::fill_pixels(PixelRect rect, Colour colour) {
    const int top = std::max(rect.y, 0);
    const int bottom = std::min(rect.bottom(), 2 * size_.height);
    for (int row = top / 2; 2 * row < bottom; ++row) {
        for (int x = std::max(rect.x, 0); x < std::min(rect.right(), size_.width); ++x) {
            const Colour upper = 2 * row >= top ? colour : pixel({x, 2 * row});
            const Colour lower = 2 * row + 1 < bottom ? colour : pixel({x, 2 * row + 1});
            // Many fonts leave a seam above the upper half block, so only the lower one is used.
            // The terminal's own background can be its ink only in reverse video.
            if (upper == lower || ascii_)
                set({x, row}, {U' ', {{}, colour}});
            else if (lower.is_default())
                set({x, row}, {lower_half, {.ink = upper, .reverse = true}});
            else
                set({x, row}, {lower_half, {lower, upper}});
        }
    }
}

int Canvas::write(Point point, std::string_view text, const Style& style) {
    bool fits = area().contains(point) && point.x + text::width(text) <= size_.width;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t glyph = text::take_character(rest);
        const int columns = text::width(glyph);
        const bool shows = fits && columns > 0;
        const std::size_t first = shows ? index_of(point) : 0;
        if (shows && holds_text_[first] + holds_text_[first + columns - 1] > 0) fits = false;
        put(point, glyph, style);
        if (shows) holds_text_[first] = holds_text_[first + columns - 1] = glyph == U' ' ? 0 : 1;
        point.x += columns;
    }
    if (!fits && !text.empty()) note_cut(text);
    return point.x;
}

void Canvas::write_in(Rect rect, std::string_view text, const Style& style, Align align) {
    const std::string shown = text::shorten(text, rect.width);
    if (shown != text) note_cut(text);
    const int spare = rect.width - text::width(shown);
    write({rect.x + spare * static_cast<int>(align) / 2, rect.y}, shown, style);
}

void Canvas::copy_from(const Canvas& sheet, int first_row, Rect to) {
    for (int y = 0; y < std::min(to.height, sheet.size_.height - first_row); ++y)
        for (int x = 0; x < std::min(to.width, sheet.size_.width); ++x)
            if (const Cell& cell = sheet.at({x, first_row + y}); cell.glyph != continuation)
                for (const char32_t character : cell.characters())
                    put({to.x + x + (character == cell.glyph ? 0 : 1), to.y + y}, character,
                        cell.style);
    cut_texts_.insert(cut_texts_.end(), sheet.cut_texts_.begin(), sheet.cut_texts_.end());
}

void Canvas::dim(const Style& page, const Style& muted) {
    for (Cell& cell : cells_) {
        const auto dimmed = [&](Colour colour) {
            return colour == page.paper ? colour : greyed(colour);
        };
        Style& style = cell.style;
        if (muted.ink.is_default())
            cell = {cell.glyph == lower_half ? U' ' : cell.glyph, page, cell.marks};
        else if (style.paper == page.paper && cell.glyph != lower_half)
            style = muted;
        else
            style = {dimmed(style.ink), dimmed(style.paper), false, style.reverse};
    }
}

std::optional<Input> Canvas::click(Point point) const {
    std::optional<Input> topmost;
    for (const Button& button : buttons_) {
        if (!button.rect.contains(point)) continue;
        topmost = button.input;
        if (topmost->fraction)
            topmost->fraction = (point.x - button.rect.x) / std::max(button.rect.width - 1.0, 1.0);
    }
    return topmost;
}

} // namespace ui
