#include "coach/facts.h"

#include "core/slide.h"
#include "game/game.h"

#include <algorithm>
#include <bit>

namespace coach {
namespace {

using Kind = Fact::Kind;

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

    [[nodiscard]] std::optional<Fact> target() const {
        if (core::largest_tile(better) < moves.target || core::largest_tile(worse) >= moves.target)
            return std::nullopt;
        return Fact{Kind::makes_target, moves.better, moves.target,
                    cells_holding(better, moves.target)};
    }

    [[nodiscard]] std::optional<Fact> lock() const {
        const double share = locking_share(worse, moves.rules);
        if (share <= locking_share(better, moves.rules)) return std::nullopt;
        return Fact{Kind::can_lock, moves.worse, 0, cells_holding(worse, 0), share};
    }

    [[nodiscard]] Fact about_largest(Kind kind, core::Direction move) const {
        const core::Board& after = move == moves.better ? better : worse;
        return {kind, move, core::largest_tile(after),
                cells_holding(after, core::largest_tile(after))};
    }

    [[nodiscard]] std::optional<Fact> corner() const {
        if (largest < notable_tile || !in_corner(better, core::largest_tile(better)))
            return std::nullopt;
        // A person's other tiles are built up to one corner, so another corner will not do.
        const std::optional<HomeRow> home = home_row(moves.board);
        const bool changes_corner = home && better.cells[home->cells[0]] >= largest &&
                                    worse.cells[home->cells[0]] < largest;
        if (core::largest_tile(worse) > largest)
            return in_corner(worse, largest + 1)
                       ? std::nullopt
                       : std::optional(about_largest(Kind::merges_off_corner, moves.worse));
        if (!in_corner(worse, largest) || changes_corner)
            return home ? about_largest(Kind::leaves_corner, moves.worse)
                        : about_largest(Kind::takes_corner, moves.better);
        if (!can_be_forced_out(worse, moves.rules, largest) ||
            can_be_forced_out(better, moves.rules, largest))
            return std::nullopt;
        return about_largest(Kind::can_be_forced, moves.worse);
    }

    // Where the largest tile is in no corner after either move.
    [[nodiscard]] std::optional<Fact> way_back() const {
        if (largest <= notable_tile || core::largest_tile(better) != largest ||
            core::largest_tile(worse) != largest || in_corner(better, largest) ||
            in_corner(worse, largest))
            return std::nullopt;
        if (on_edge(better, largest) && !on_edge(worse, largest))
            return on_edge(moves.board, largest) ? about_largest(Kind::leaves_edge, moves.worse)
                                                 : about_largest(Kind::takes_edge, moves.better);
        if (on_edge(worse, largest) && !on_edge(better, largest)) return std::nullopt;
        const IsPlaced next_place = on_edge(better, largest) ? in_corner : on_edge;
        constexpr double usually = 0.6;
        constexpr double seldom = 0.2;
        if (share_reaching(better, moves.rules, largest, next_place) < usually ||
            share_reaching(worse, moves.rules, largest, next_place) > seldom)
            return std::nullopt;
        return about_largest(next_place == in_corner ? Kind::opens_corner : Kind::opens_edge,
                             moves.better);
    }

    [[nodiscard]] std::optional<Fact> merge() const {
        if (made_by_better.empty() || made_by_better[0] < 3 ||
            (!made_by_worse.empty() && made_by_worse[0] >= made_by_better[0]))
            return std::nullopt;
        // To a person it makes little difference whether a merge is made now or next.
        if (lined_up(worse, made_by_better[0] - 1).any()) return std::nullopt;
        core::Trace trace;
        core::slide(moves.board, moves.better, &trace);
        CellSet cells = cells_holding(better, made_by_better[0]);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            cells[cell] = cells[cell] && trace.merged[cell];
        return Fact{Kind::merges, moves.better, made_by_better[0], cells};
    }

    [[nodiscard]] std::optional<Fact> room() const {
        constexpr int crowded = 3;
        const int more = core::empty_count(better) - core::empty_count(worse);
        if (more <= 0 || core::empty_count(worse) > crowded) return std::nullopt;
        return Fact{Kind::leaves_room, moves.better, 0, cells_holding(better, 0), 0, more};
    }

    // The largest tile that has such a partner after one move and not after the other decides. A
    // move that has merged the tile has done better than to give it a partner.
    template <typename Partners>
    [[nodiscard]] std::optional<Fact> largest_pair(Kind kind, Partners partners,
                                                   core::Exponent smallest) const {
        const auto merged = [&](const std::vector<core::Exponent>& made, core::Exponent tile) {
            return std::ranges::count(made, tile + 1) +
                       (kind == Kind::keeps_beside ? std::ranges::count(made, tile + 2) : 0) >
                   0;
        };
        for (core::Exponent tile = largest; tile >= smallest; --tile) {
            const CellSet pair = partners(better, tile);
            const bool worse_has = partners(worse, tile).any() || merged(made_by_worse, tile);
            if (pair.any() && !worse_has) return Fact{kind, moves.better, tile, pair};
            if (worse_has && pair.none() && !merged(made_by_better, tile)) break;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Fact> pair() const {
        const std::optional<Fact> fact = largest_pair(Kind::lines_up, lined_up, 1);
        if (!fact || lined_up(moves.board, fact->tile) != cells_before(moves.board, *fact))
            return fact;
        return Fact{Kind::parts_pair, moves.worse, fact->tile,
                    cells_after(moves.board, *fact, moves.worse)};
    }

    [[nodiscard]] std::optional<Fact> neighbours() const {
        constexpr core::Exponent sixteen = 4;
        return largest_pair(Kind::keeps_beside, beside_its_double, sixteen);
    }

    // Only the largest tile that one move can lead to and the other cannot counts.
    [[nodiscard]] std::optional<Fact> plan() const {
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
            for (int fewest = 1; fewest <= slides && tile >= smallest; ++fewest)
                if (const CellSet parts = parts_of(better, tile, fewest); parts.any())
                    return Fact{Kind::sets_up, moves.better, tile, parts, 0, fewest};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Fact> row() const {
        const std::optional<HomeRow> home = home_row(better);
        if (largest < notable_tile || !home || worse.cells[home->cells[0]] < largest)
            return std::nullopt;
        if (const CellSet pair = out_of_order(worse, *home);
            pair.any() && out_of_order(better, *home).none()) {
            const auto nearer =
                std::ranges::find_if(home->cells, [&](core::Cell cell) { return pair[cell]; });
            return Fact{Kind::breaks_order, moves.worse, worse.cells[*nearer], pair, 0, 0,
                        home->edge};
        }
        if (!is_locked(better, *home) || is_locked(worse, *home)) return std::nullopt;
        CellSet cells;
        for (const core::Cell cell : home->cells)
            cells.set(cell);
        return Fact{Kind::locks_row, moves.better, 0, cells, 0, 0, home->edge};
    }

    [[nodiscard]] std::optional<Fact> trap() const {
        const CellSet trapped = trapped_tiles(worse);
        const CellSet trapped_anyway = trapped_tiles(better);
        if (trapped.count() <= trapped_anyway.count()) return std::nullopt;
        for (const core::Exponent tile : {1, 2})
            if (const CellSet cells = trapped & ~trapped_anyway & cells_holding(worse, tile);
                cells.any() && (trapped_anyway & cells_holding(better, tile)).none())
                return Fact{Kind::traps, moves.worse, tile, cells};
        return std::nullopt;
    }
};

using Finder = std::optional<Fact> (Afterstates::*)() const;

constexpr std::array<Finder, 11> finders{
    &Afterstates::target, &Afterstates::lock, &Afterstates::corner, &Afterstates::way_back,
    &Afterstates::merge,  &Afterstates::room, &Afterstates::pair,   &Afterstates::neighbours,
    &Afterstates::row,    &Afterstates::trap, &Afterstates::plan};

Finder finder_of(Kind kind) {
    using enum Fact::Kind;
    switch (kind) {
    case makes_target: return &Afterstates::target;
    case can_lock: return &Afterstates::lock;
    case leaves_edge:
    case takes_edge:
    case opens_corner:
    case opens_edge: return &Afterstates::way_back;
    case merges: return &Afterstates::merge;
    case leaves_room: return &Afterstates::room;
    case lines_up:
    case parts_pair: return &Afterstates::pair;
    case keeps_beside: return &Afterstates::neighbours;
    case locks_row:
    case breaks_order: return &Afterstates::row;
    case traps: return &Afterstates::trap;
    case sets_up: return &Afterstates::plan;
    default: return &Afterstates::corner;
    }
}

} // namespace

Topic Fact::topic() const {
    switch (kind) {
    case Kind::makes_target:
    case Kind::merges: return Topic::merge;
    case Kind::leaves_corner:
    case Kind::merges_off_corner:
    case Kind::takes_corner: return Topic::corner;
    case Kind::leaves_edge:
    case Kind::takes_edge: return Topic::edge;
    case Kind::opens_corner:
    case Kind::opens_edge: return Topic::unjam;
    case Kind::can_be_forced: return Topic::forced;
    case Kind::lines_up:
    case Kind::parts_pair:
    case Kind::sets_up: return Topic::line_up;
    case Kind::keeps_beside: return Topic::together;
    case Kind::locks_row: return Topic::home_row;
    case Kind::breaks_order: return Topic::order;
    case Kind::traps: return Topic::trapped;
    case Kind::can_lock:
    case Kind::leaves_room: break;
    }
    return Topic::room;
}

std::vector<Fact> facts_between(const Comparison& moves) {
    const Afterstates after{moves};
    std::vector<Fact> facts;
    for (const Finder finder : finders)
        if (const std::optional<Fact> fact = (after.*finder)()) facts.push_back(*fact);
    return facts;
}

bool still_holds(const Fact& fact, const Comparison& moves) {
    const std::optional<Fact> found = (Afterstates{moves}.*finder_of(fact.kind))();
    return found && found->topic() == fact.topic() && found->tile == fact.tile;
}

CellSet cells_before(const core::Board& board, const Fact& fact) {
    if (fact.kind == Kind::locks_row) return fact.cells;
    core::Trace trace;
    core::slide(board, fact.move, &trace);
    return sources_of(board, trace, fact.cells);
}

CellSet cells_after(const core::Board& board, const Fact& fact, core::Direction move) {
    if (move == fact.move || fact.kind == Kind::locks_row) return fact.cells;
    core::Trace trace;
    const core::Board after = core::slide(board, move, &trace).board;
    const CellSet before = cells_before(board, fact);
    // A fact about no tile is about the empty cells.
    CellSet cells = before.none() ? cells_holding(after, 0) : CellSet();
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        if (before[cell]) cells.set(trace.destination[cell]);
    return cells;
}

} // namespace coach
