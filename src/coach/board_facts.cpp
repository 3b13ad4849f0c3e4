#include "coach/board_facts.h"

#include "game/game.h"

#include <algorithm>

namespace coach {
namespace {

template <typename Test>
double share_of_spawns(const core::Board& afterstate, const game::Rules& rules, Test holds) {
    int percent = 0;
    for (int cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            core::Board board = afterstate;
            board.cells[cell] = tile;
            if (afterstate.cells[cell] == 0 && holds(board))
                percent += tile == 2 ? rules.four_chance : 100 - rules.four_chance;
        }
    return percent / (100.0 * core::empty_count(afterstate));
}

std::optional<core::Cell> neighbour(core::Size size, core::Cell cell, core::Direction direction) {
    constexpr std::array row_steps{-1, 1, 0, 0};
    constexpr std::array column_steps{0, 0, -1, 1};
    const int row = cell / size.columns + row_steps[core::index_of(direction)];
    const int column = cell % size.columns + column_steps[core::index_of(direction)];
    const bool inside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
    return inside ? std::optional(core::cell_at(size, row, column)) : std::nullopt;
}

enum class Gaps : std::uint8_t { allowed, none };

CellSet pair_in_line(const core::Board& board, core::Exponent one, core::Exponent other,
                     Gaps gaps) {
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        for (const core::Direction direction : core::directions) {
            if (board.cells[cell] != one) break;
            std::optional<core::Cell> next = neighbour(board.size, cell, direction);
            while (gaps == Gaps::allowed && next && board.cells[*next] == 0)
                next = neighbour(board.size, *next, direction);
            if (next && board.cells[*next] == other) return CellSet().set(cell).set(*next);
        }
    return {};
}

} // namespace

CellSet cells_holding(const core::Board& board, core::Exponent tile) {
    CellSet cells;
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        cells[cell] = board.cells[cell] == tile;
    return cells;
}

bool in_corner(const core::Board& board, core::Exponent at_least) {
    const auto [rows, columns] = board.size;
    return std::ranges::any_of(std::array{0, columns - 1, (rows - 1) * columns, rows * columns - 1},
                               [&](int cell) { return board.cells[cell] >= at_least; });
}

bool on_edge(const core::Board& board, core::Exponent at_least) {
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        if (board.cells[cell] >= at_least &&
            std::ranges::any_of(core::directions, [&](core::Direction direction) {
                return !neighbour(board.size, cell, direction);
            }))
            return true;
    return false;
}

double share_reaching(const core::Board& afterstate, const game::Rules& rules, core::Exponent tile,
                      IsPlaced is_placed) {
    return share_of_spawns(afterstate, rules, [&](const core::Board& board) {
        return std::ranges::any_of(core::directions, [&](core::Direction direction) {
            const core::Slide slide = core::slide(board, direction);
            return slide.moved && is_placed(slide.board, tile);
        });
    });
}

double locking_share(const core::Board& afterstate, const game::Rules& rules) {
    return core::empty_count(afterstate) == 1 ? share_of_spawns(afterstate, rules, core::is_stuck)
                                              : 0;
}

bool can_be_forced_out(const core::Board& afterstate, const game::Rules& rules,
                       core::Exponent tile) {
    const auto is_forced = [&](const core::Board& board) {
        return !core::is_stuck(board) &&
               std::ranges::none_of(core::directions, [&](core::Direction direction) {
                   const core::Slide slide = core::slide(board, direction);
                   return slide.moved && in_corner(slide.board, tile);
               });
    };
    return in_corner(afterstate, tile) && share_of_spawns(afterstate, rules, is_forced) > 0;
}

CellSet lined_up(const core::Board& board, core::Exponent tile) {
    return pair_in_line(board, tile, tile, Gaps::allowed);
}

CellSet beside_its_double(const core::Board& board, core::Exponent tile) {
    return pair_in_line(board, tile, tile + 1, Gaps::none);
}

std::uint64_t tiles_within(const core::Board& board, int slides) {
    std::uint64_t tiles = 0;
    for (const core::Direction direction : core::directions) {
        const core::Slide slide = core::slide(board, direction);
        if (slide.points > 0)
            for (const core::Exponent tile : game::tiles_made(board, direction))
                tiles |= core::tile_value(tile);
        if (slide.moved && slides > 1) tiles |= tiles_within(slide.board, slides - 1);
    }
    return tiles;
}

CellSet parts_of(const core::Board& board, core::Exponent tile, int slides) {
    for (const core::Direction direction : core::directions) {
        core::Trace trace;
        const core::Slide slide = core::slide(board, direction, &trace);
        CellSet after;
        for (int cell = 0; cell < core::cell_count(board.size); ++cell)
            after[cell] = trace.merged[cell] && slide.board.cells[cell] == tile;
        if (after.none() && slide.moved && slides > 1)
            after = parts_of(slide.board, tile, slides - 1);
        if (after.any()) return sources_of(board, trace, after);
    }
    return {};
}

CellSet sources_of(const core::Board& board, const core::Trace& slide, const CellSet& after) {
    CellSet cells;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell)
        cells[cell] = board.cells[cell] != 0 && after[slide.destination[cell]];
    return cells;
}

CellSet trapped_tiles(const core::Board& board) {
    CellSet trapped;
    for (core::Cell cell = 0; cell < core::cell_count(board.size); ++cell)
        trapped[cell] = board.cells[cell] != 0 &&
                        std::ranges::all_of(core::directions, [&](core::Direction direction) {
                            const std::optional<core::Cell> next =
                                neighbour(board.size, cell, direction);
                            return !next || board.cells[*next] >= board.cells[cell] + 2;
                        });
    return trapped;
}

std::optional<HomeRow> home_row(const core::Board& board) {
    using enum core::Direction;
    std::optional<HomeRow> best;
    std::uint64_t most = 0;
    for (core::Cell corner = 0; corner < core::cell_count(board.size); ++corner)
        for (const auto& [edge, along] : {std::pair(down, right),
                                          {down, left},
                                          {up, right},
                                          {up, left},
                                          {left, up},
                                          {left, down},
                                          {right, up},
                                          {right, down}}) {
            if (board.cells[corner] != core::largest_tile(board)) break;
            if (neighbour(board.size, corner, edge)) continue;
            HomeRow row{edge, {}};
            std::uint64_t sum = 0;
            for (std::optional<core::Cell> cell = corner; cell;
                 cell = neighbour(board.size, *cell, along)) {
                row.cells.push_back(*cell);
                sum += core::tile_value(board.cells[*cell]);
            }
            const int length = edge == up || edge == down ? board.size.columns : board.size.rows;
            if (std::ssize(row.cells) < length || sum <= most) continue;
            most = sum;
            best = row;
        }
    return best;
}

bool leaves_home(const core::Board& board, core::Direction move) {
    const std::optional<HomeRow> home = home_row(board);
    return home && core::slide(board, move).board.cells[home->cells[0]] < core::largest_tile(board);
}

bool is_locked(const core::Board& board, const HomeRow& row) {
    const auto tile_at = [&](core::Cell cell) { return board.cells[cell]; };
    return std::ranges::count(row.cells, 0, tile_at) == 0 &&
           std::ranges::adjacent_find(row.cells, {}, tile_at) == row.cells.end();
}

CellSet out_of_order(const core::Board& board, const HomeRow& row) {
    for (auto nearer = row.cells.begin(); nearer != row.cells.end(); ++nearer)
        for (auto further = nearer + 1; further != row.cells.end(); ++further)
            if (board.cells[*nearer] != 0 && board.cells[*nearer] < board.cells[*further])
                return CellSet().set(*nearer).set(*further);
    return {};
}

} // namespace coach
