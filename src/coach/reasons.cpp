#include "coach/reasons.h"

#include "core/slide.h"
#include "game/game.h"

#include <algorithm>
#include <bit>

namespace coach {
namespace {

using Kind = Reason::Kind;

// Smaller tiles are not worth a corner, or a remark.
constexpr core::Exponent notable_tile = 5;

// Compares the boards that two moves leave. Each function gives one kind of fact, if it holds.
struct Afterstates {
    const Comparison& moves;
    core::Board better = core::slide(moves.board, moves.better).board;
    core::Board worse = core::slide(moves.board, moves.worse).board;
    std::vector<core::Exponent> made_by_better = game::tiles_made(moves.board, moves.better);
    std::vector<core::Exponent> made_by_worse = game::tiles_made(moves.board, moves.worse);
    core::Exponent largest = core::largest_tile(moves.board);

    [[nodiscard]] std::optional<Reason> target() const {
        if (core::largest_tile(better) < moves.target || core::largest_tile(worse) >= moves.target)
            return std::nullopt;
        return Reason{Kind::makes_target, moves.better, moves.target,
                      cells_holding(better, moves.target)};
    }

    [[nodiscard]] std::optional<Reason> lock() const {
        const double share = locking_share(worse, moves.rules);
        if (share <= locking_share(better, moves.rules)) return std::nullopt;
        return Reason{Kind::can_lock, moves.worse, 0, cells_holding(worse, 0), share};
    }

    [[nodiscard]] std::optional<Reason> corner() const {
        const core::Exponent top = core::largest_tile(better);
        if (largest < notable_tile || !in_corner(better, top)) return std::nullopt;
        // A person's other tiles are built up to one corner, so another corner will not do.
        const std::optional<HomeRow> home = moves.personal ? home_row(moves.board) : std::nullopt;
        const bool changes_corner = home && better.cells[home->cells[0]] >= largest &&
                                    worse.cells[home->cells[0]] < largest;
        if (!in_corner(worse, largest) || changes_corner)
            return in_corner(moves.board, largest)
                       ? Reason{Kind::leaves_corner, moves.worse, largest,
                                cells_holding(worse, core::largest_tile(worse))}
                       : Reason{Kind::takes_corner, moves.better, top, cells_holding(better, top)};
        if (core::largest_tile(worse) > largest ||
            !can_be_forced_out(worse, moves.rules, largest) ||
            can_be_forced_out(better, moves.rules, largest))
            return std::nullopt;
        return Reason{Kind::can_be_forced, moves.worse, largest, cells_holding(worse, largest)};
    }

    [[nodiscard]] std::optional<Reason> merge() const {
        const core::Exponent smallest = moves.personal ? 2 : notable_tile;
        if (made_by_better.empty() || made_by_better[0] < smallest ||
            (!made_by_worse.empty() && made_by_worse[0] >= made_by_better[0]))
            return std::nullopt;
        // To a person it makes little difference whether a merge is made now or next.
        if (moves.personal && lined_up(worse, made_by_better[0] - 1).any()) return std::nullopt;
        core::Trace trace;
        core::slide(moves.board, moves.better, &trace);
        CellSet cells = cells_holding(better, made_by_better[0]);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            cells[cell] = cells[cell] && trace.merged[cell];
        return Reason{Kind::merges, moves.better, made_by_better[0], cells};
    }

    [[nodiscard]] std::optional<Reason> room() const {
        constexpr int crowded = 3;
        const int more = core::empty_count(better) - core::empty_count(worse);
        if (more <= 0 || core::empty_count(worse) > crowded) return std::nullopt;
        return Reason{Kind::leaves_room, moves.better, 0, cells_holding(better, 0), 0, more};
    }

    // The largest tile that has such a partner after one move and not after the other decides. A
    // move that has merged the tile has done better than to give it a partner.
    template <typename Partners>
    [[nodiscard]] std::optional<Reason> largest_pair(Kind kind, Partners partners,
                                                     core::Exponent smallest) const {
        const auto merged = [&](const std::vector<core::Exponent>& made, core::Exponent tile) {
            return std::ranges::count(made, tile + 1) +
                       (kind == Kind::keeps_beside ? std::ranges::count(made, tile + 2) : 0) >
                   0;
        };
        for (core::Exponent tile = largest; tile >= smallest; --tile) {
            const CellSet pair = partners(better, tile);
            const bool worse_has = partners(worse, tile).any() || merged(made_by_worse, tile);
            if (pair.any() && !worse_has) return Reason{kind, moves.better, tile, pair};
            if (worse_has && pair.none() && !merged(made_by_better, tile)) break;
        }
        return std::nullopt;
    }

    // Only the largest tile that one move can lead to and the other cannot counts.
    [[nodiscard]] std::optional<Reason> plan() const {
        const auto within = [](const core::Board& afterstate,
                               const std::vector<core::Exponent>& made, int slides) {
            std::uint64_t tiles = tiles_within(afterstate, slides);
            for (const core::Exponent tile : made)
                tiles |= core::tile_value(tile);
            return tiles;
        };
        constexpr core::Exponent smallest = 4;
        for (const int slides : {2, 3}) {
            const std::uint64_t ours = within(better, made_by_better, slides);
            const std::uint64_t theirs = within(worse, made_by_worse, slides);
            if (ours <= theirs) continue;
            const auto tile = static_cast<core::Exponent>(std::bit_width(ours ^ theirs) - 1);
            if (const CellSet parts = parts_of(better, tile, slides);
                tile >= smallest && parts.any())
                return Reason{Kind::sets_up, moves.better, tile, parts, 0, slides};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Reason> row() const {
        const std::optional<HomeRow> home = home_row(better);
        if (largest < notable_tile || !home || worse.cells[home->cells[0]] < largest)
            return std::nullopt;
        if (const CellSet pair = out_of_order(worse, *home);
            pair.any() && out_of_order(better, *home).none()) {
            const auto nearer =
                std::ranges::find_if(home->cells, [&](core::Cell cell) { return pair[cell]; });
            return Reason{Kind::breaks_order, moves.worse, worse.cells[*nearer], pair, 0, 0,
                          home->edge};
        }
        if (!is_full(better, *home) || is_full(worse, *home)) return std::nullopt;
        CellSet cells;
        for (const core::Cell cell : home->cells)
            cells.set(cell);
        return Reason{Kind::fills_row, moves.better, 0, cells, 0, 0, home->edge};
    }

    [[nodiscard]] std::optional<Reason> trap() const {
        const CellSet trapped = trapped_tiles(worse);
        const CellSet trapped_anyway = trapped_tiles(better);
        if (trapped.count() <= trapped_anyway.count()) return std::nullopt;
        for (const core::Exponent tile : {1, 2})
            if (const CellSet cells = trapped & cells_holding(worse, tile);
                cells.any() && (trapped_anyway & cells_holding(better, tile)).none())
                return Reason{Kind::traps, moves.worse, tile, cells};
        return std::nullopt;
    }
};

// How many points of personal chance such a fact is usually worth. docs/coach.md gives the fit.
double usual_worth(const Reason& reason) {
    // A fact about a small tile is worth little, and then its size only breaks ties.
    const auto from = [&](double tile) {
        return std::max(2.5 * (reason.tile - tile), 0.0) + 0.1 * reason.tile;
    };
    switch (reason.kind) {
    case Kind::makes_target: return 100;
    case Kind::can_lock: return 3 + 40 * reason.share;
    case Kind::keeps_beside: return from(5) - 0.1;
    case Kind::leaves_corner:
    case Kind::lines_up: return from(5.6) + 0.2;
    case Kind::takes_corner: return from(6.5);
    case Kind::fills_row: return 3.8;
    case Kind::breaks_order: return 2.5;
    case Kind::traps: return 1.8;
    case Kind::can_be_forced: return from(9.8);
    case Kind::merges:
    case Kind::leaves_room: return 0.6;
    case Kind::sets_up: break;
    }
    return 0.45;
}

} // namespace

Topic Reason::topic() const {
    switch (kind) {
    case Kind::makes_target:
    case Kind::merges: return Topic::merge;
    case Kind::leaves_corner:
    case Kind::takes_corner: return Topic::corner;
    case Kind::can_be_forced: return Topic::forced;
    case Kind::lines_up:
    case Kind::sets_up: return Topic::line_up;
    case Kind::keeps_beside: return Topic::together;
    case Kind::fills_row: return Topic::home_row;
    case Kind::breaks_order: return Topic::order;
    case Kind::traps: return Topic::trapped;
    case Kind::can_lock:
    case Kind::leaves_room: break;
    }
    return Topic::room;
}

std::vector<Reason> facts_between(const Comparison& moves) {
    const Afterstates after{moves};
    std::vector found{after.target(), after.lock(), after.corner(), after.merge(), after.room()};
    if (moves.personal)
        found.insert(found.end(), {after.largest_pair(Kind::lines_up, lined_up, 1),
                                   after.largest_pair(Kind::keeps_beside, beside_its_double, 2),
                                   after.row(), after.trap(), after.plan()});
    std::vector<Reason> facts;
    for (const std::optional<Reason>& fact : found)
        if (fact) facts.push_back(*fact);
    return facts;
}

std::optional<Reason> reason_for(const Comparison& moves) {
    const std::vector<Reason> facts = facts_between(moves);
    if (facts.empty()) return std::nullopt;
    return moves.personal ? *std::ranges::max_element(facts, {}, usual_worth) : facts.front();
}

CellSet cells_before(const core::Board& board, const Reason& reason) {
    if (reason.kind == Kind::fills_row) return reason.cells;
    core::Trace trace;
    core::slide(board, reason.move, &trace);
    return sources_of(board, trace, reason.cells);
}

CellSet cells_after(const core::Board& board, const Reason& reason, core::Direction move) {
    if (move == reason.move || reason.kind == Kind::fills_row) return reason.cells;
    core::Trace trace;
    const core::Board after = core::slide(board, move, &trace).board;
    const CellSet before = cells_before(board, reason);
    // A reason about no tile is about the empty cells.
    CellSet cells = before.none() ? cells_holding(after, 0) : CellSet();
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        if (before[cell]) cells.set(trace.destination[cell]);
    return cells;
}

} // namespace coach
