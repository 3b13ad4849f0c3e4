#include "term/batches.h"

#include <algorithm>

namespace term {
namespace {

// Rather than move the cursor this far or less, curses repaints the cells between, colours and all.
constexpr int repainted_gap = 8;

// Neighbouring cells of one row. A blank cell shows only its paper, so it can join any ink.
struct Run {
    ui::Style style;
    bool blank;
    std::vector<ui::Point> cells;
};

bool hides_ink(const ui::Style& style) {
    return !style.reverse && !style.underline;
}

bool can_share_style(const Run& run, const ui::Style& style, bool blank) {
    return run.style == style || ((run.blank || blank) && run.style.paper == style.paper &&
                                  hides_ink(run.style) && hides_ink(style));
}

std::vector<Run> runs_of(const ui::Canvas& canvas, const std::vector<ui::Point>& changed) {
    std::vector<Run> runs;
    ui::Point next{-1, -1};
    for (const ui::Point point : changed) {
        const auto& [glyph, style] = canvas.at(point);
        const bool blank = glyph == U' ';
        if (point.x != next.x || point.y != next.y || !can_share_style(runs.back(), style, blank))
            runs.push_back({style, blank, {}});
        else if (!blank)
            runs.back() = {style, false, std::move(runs.back().cells)};
        runs.back().cells.push_back(point);
        next = {point.x + 1, point.y};
    }
    return runs;
}

bool nearly_touches(const Batch& batch, const Run& run) {
    return std::ranges::any_of(batch.cells, [&](ui::Point cell) {
        return cell.y == run.cells.front().y && cell.x >= run.cells.front().x - repainted_gap &&
               cell.x <= run.cells.back().x + repainted_gap;
    });
}

} // namespace

std::vector<Batch> batches_of(const ui::Canvas& canvas, const std::vector<ui::Point>& changed) {
    std::vector<Run> runs = runs_of(canvas, changed);
    std::ranges::stable_partition(runs, [](const Run& run) { return !run.blank; });
    std::vector<Batch> batches;
    for (const Run& run : runs) {
        const auto home = std::ranges::find_if(batches, [&](const Batch& batch) {
            return can_share_style(run, batch.style, false) && !nearly_touches(batch, run);
        });
        if (home == batches.end())
            batches.push_back({run.style, run.cells});
        else
            home->cells.insert(home->cells.end(), run.cells.begin(), run.cells.end());
    }
    return batches;
}

} // namespace term
