#pragma once

#include <vector>

namespace ui {

struct Point {
    int x = 0;
    int y = 0;
};

struct Extent {
    int width = 0;
    int height = 0;
    bool operator==(const Extent&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return x + width; }
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] Rect inset(int across, int down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Rect centre(Extent inner) const {
        return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width,
                inner.height};
    }

    // Cuts rows off the top or the bottom, and returns them.
    Rect take_top(int rows) {
        y += rows;
        height -= rows;
        return {x, y - rows, width, rows};
    }
    Rect take_bottom(int rows) {
        height -= rows;
        return {x, bottom(), width, rows};
    }

    // The same for columns.
    Rect take_left(int count) {
        x += count;
        width -= count;
        return {x - count, y, count, height};
    }
    Rect take_right(int count) {
        width -= count;
        return {right(), y, count, height};
    }

    // Equally wide, from edge to edge, and at least `gap` apart.
    [[nodiscard]] std::vector<Rect> columns(int count, int gap) const {
        const int each = (width - gap * (count - 1)) / count;
        std::vector<Rect> all{{x, y, each, height}};
        for (int index = 1; index < count; ++index)
            all.push_back({x + index * (width - each) / (count - 1), y, each, height});
        return all;
    }
};

// A rectangle whose y and height count half rows, which makes its units about square.
struct PixelRect : Rect {};

} // namespace ui
