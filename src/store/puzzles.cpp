#include "store/puzzles.h"

#include "game/board_text.h"

#include <algorithm>

// `due` orders a player's queue, and is null once a puzzle is retired.
namespace store {

bool add_puzzle(Database& database, PlayerId player, const game::Rules& rules,
                const core::Board& board) {
    return database.run(
               "INSERT OR IGNORE INTO puzzles (player, height, width, four_chance, goal, board, "
               "due) "
               "SELECT id, ?, ?, ?, ?, ?, (SELECT coalesce(min(due), 0) - 1 FROM puzzles) FROM "
               "players WHERE id = ?",
               rules.size.rows, rules.size.columns, rules.four_chance, rules.goal,
               Bytes(board.cells).first(static_cast<std::size_t>(core::cell_count(board.size))),
               player) > 0;
}

std::vector<Puzzle> queued_puzzles(Database& database, PlayerId player) {
    Rows rows = database.query("SELECT id, height, width, four_chance, goal, solved, missed, board "
                               "FROM puzzles WHERE player = ? AND due IS NOT NULL ORDER BY due",
                               player);
    std::vector<Puzzle> puzzles;
    while (rows.next()) {
        Puzzle puzzle{rows.number(),
                      {{rows.number<int>(), rows.number<int>()},
                       std::clamp(rows.number<int>(), 0, 100),
                       std::min(rows.number<core::Exponent>(), game::largest_goal)},
                      {},
                      rows.number<int>(),
                      rows.number<int>()};
        const Bytes cells = rows.bytes();
        const core::Size size = puzzle.board.size = puzzle.rules.size;
        if (!core::is_valid(size) || std::ssize(cells) != core::cell_count(size) ||
            std::ranges::max(cells) >= game::largest_goal)
            continue;
        std::ranges::copy(cells, puzzle.board.cells.begin());
        puzzles.push_back(puzzle);
    }
    return puzzles;
}

void requeue_puzzle(Database& database, const Puzzle& puzzle, bool retired) {
    database.run("UPDATE puzzles SET solved = ?, missed = ?, due = CASE WHEN ? THEN NULL ELSE "
                 "(SELECT coalesce(max(due), 0) + 1 FROM puzzles) END WHERE id = ?",
                 puzzle.solved, puzzle.missed, retired, puzzle.id);
}

} // namespace store
