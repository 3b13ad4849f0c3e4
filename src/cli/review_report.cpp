#include "cli/review_report.h"

#include "app/words/labels.h"
#include "app/words/review_words.h"
#include "cli/replies.h"
#include "core/slide.h"
#include "game/notation.h"
#include "text/lines.h"
#include "text/width.h"

#include <cmath>

namespace cli {
namespace {

using coach::GradedMove;
using text::tr;

// Each column is a stretch of the game, as high as its mean chance, with its worst error below.
std::string chart_lines(std::span<const GradedMove> moves) {
    constexpr int rows = 5;
    const std::size_t columns = std::min<std::size_t>(moves.size(), 70);
    std::array<std::string, rows + 1> lines{"100% |", "     |", " 50% |",
                                            "     |", "  0% |", "      "};
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * moves.size() / columns;
        const auto stretch = moves.subspan(first, (column + 1) * moves.size() / columns - first);
        double chance = 0;
        for (const GradedMove& move : stretch)
            chance += move.chance(move.played).value_or(0) / static_cast<double>(stretch.size());
        for (int row = 0; row < rows; ++row)
            lines[row] += " .#"[std::clamp(
                static_cast<int>(std::lround(2 * rows * chance)) - 2 * (rows - 1 - row), 0, 2)];
        const coach::Grade worst = coach::worst_of(stretch).grade;
        lines[rows] += coach::is_serious(worst) ? '^' : ' ';
    }
    std::string chart;
    for (const std::string& line : lines)
        chart += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return chart + "      " + tr("Moves 1 to {last}; ^ is a mistake or a blunder.", moves.size()) +
           "\n";
}

// The boards after the played move and the better one, with the cells that matter in brackets.
std::string boards_side_by_side(const core::Board& before, const GradedMove& move,
                                const std::optional<coach::Reason>& reason) {
    const int cell_width = text::width(game::tile_text(core::largest_tile(before) + 1)) + 2;
    const int board_width = std::max(cell_width * before.size.columns, 16) + 3;
    std::vector<std::string> lines(before.size.rows + 1);
    for (const core::Direction direction : {move.played, move.best}) {
        const core::Board board = core::slide(before, direction).board;
        const coach::CellSet marked =
            reason ? coach::cells_after(before, *reason, direction) : coach::CellSet();
        for (std::string& line : lines)
            line = text::pad_right(line, direction == move.played ? 2 : 2 + board_width);
        const std::string label = app::direction_label(direction);
        lines[0] += " " + (direction == move.played ? tr("Played: {move}", label)
                                                    : tr("Better: {move}", label));
        for (int cell = 0; cell < core::cell_count(board.size); ++cell) {
            const std::string tile =
                board.cells[cell] == 0 ? "." : game::tile_text(board.cells[cell]);
            lines[1 + cell / board.size.columns] +=
                text::pad_left(marked[cell] ? "[" + tile + "]" : tile + " ", cell_width);
        }
    }
    std::string boards;
    for (const std::string& line : lines)
        boards += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return boards;
}

std::string move_text(const game::Game& game, const GradedMove& move, bool with_boards) {
    const core::Board before = game.position_after(move.number - 1).board;
    const coach::Explanation why = coach::explain(before, game.rules(), move);
    return app::sentences({tr("Move {number}.", move.number), app::judgement(move),
                           app::explanation_text(why)}) +
           "\n" + (with_boards ? boards_side_by_side(before, move, why.reason) + "\n" : "");
}

} // namespace

void write_review_text(const game::Game& game, const coach::Review& review, Listing listing,
                       const Writer& write) {
    const std::vector<GradedMove>& moves = review.moves;
    if (moves.empty()) {
        write(tr("Nothing to review: the game has no moves.") + "\n");
        return;
    }
    const std::string theme = app::main_topic_text(review);
    write(text::join(app::verdict_sentences(game, review), "\n") + "\n" +
          app::accuracy_text(review) + "   " + app::error_counts(review) + "\n" +
          (theme.empty() ? "" : theme + "\n") + "\n");
    if (review.aim) write(app::whose_chances(*review.aim) + "\n");
    if (moves[0].precision != engine::Precision::unknown) write(chart_lines(moves) + "\n");
    if (listing == Listing::every_move) {
        for (const GradedMove& move : moves)
            write(move_text(game, move, false));
        return;
    }
    constexpr std::size_t most_listed = 10;
    constexpr std::size_t most_drawn = 3;
    std::size_t listed = 0;
    for (const GradedMove& move : review.worst(most_listed))
        if (++listed <= most_drawn || coach::is_serious(move.grade))
            write(move_text(game, move, listed <= most_drawn));
    write(tr("2048 review --all lists every move.") + "\n");
}

void write_review_json(const game::Game& game, const coach::Review& by_engine,
                       const coach::Review& personal, const Writer& write) {
    Json summary{{"accuracy", by_engine.moves.empty() ? Json() : Json(by_engine.accuracy)}};
    if (personal.aim)
        summary["personal"] = {{"aim", core::tile_value(*personal.aim)},
                               {"accuracy", personal.accuracy},
                               {"luck", rounded(personal.luck(), 6)}};
    summary["moves"] = Json::array();
    // The object is left open after the bracket of its last field.
    const std::string empty = json_text(summary);
    write(empty.substr(0, empty.size() - 2));
    for (const GradedMove& move : by_engine.moves) {
        Json graded{{"number", move.number}, {"played", game::direction_name(move.played)}};
        add_grade(graded, move);
        add_chances(graded, move.target, move.precision, chances_of(move));
        if (move.number <= personal.moves.size()) {
            const GradedMove& own = personal.moves[move.number - 1];
            const core::Board before = game.position_after(move.number - 1).board;
            graded["personal"] =
                personal_grade_json(own, coach::explain(before, game.rules(), own).reason);
        }
        write((move.number > 1 ? "," : "") + json_text(graded));
    }
    write("]}\n");
}

} // namespace cli
