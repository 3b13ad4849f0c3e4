#include "app/words/puzzle_words.h"

#include "app/words/labels.h"
#include "app/words/narration.h"
#include "coach/practice/puzzles.h"
#include "game/notation.h"

namespace app {
namespace {

using text::tr;

std::string played_out_task(const coach::Combination& combination) {
    const std::string tile = game::tile_text(combination.tile);
    switch (combination.moves) {
    case 1: return tr("Now make the {tile}.", tile);
    case 2: return tr("Make a {tile} in two moves.", tile);
    case 3: return tr("Make a {tile} in three moves.", tile);
    default: return tr("Make a {tile} in four moves.", tile);
    }
}

} // namespace

std::string played_out_text(const coach::CombinationRun& run) {
    const coach::Combination left = run.remaining();
    if (run.game().cursor() == 0) return played_out_task(left);
    const std::string tile = game::tile_text(left.tile);
    const game::Step& last = run.game().played().back();
    const std::string move = direction_label(last.direction);
    if (run.made()) return tr("Yes, that makes the {tile}.", tile);
    if (run.is_sure()) return sentences({tr("Yes, {move}.", move), played_out_task(left)});
    if (left.moves == 0)
        return tr("Not {move}: that was the last move, and it makes no new {tile}.", move, tile);
    if (coach::is_spoiled_by_new_tile(run))
        return tr("Not {move}: this new {small} spoils the {tile}.", move,
                  game::tile_text(last.spawn.tile), tile);
    return tr("Not {move}: that spoils the {tile}, wherever the new tile falls.", move, tile);
}

std::string played_out_tip(const coach::CombinationRun& run) {
    const core::Board& board = run.game().board();
    const coach::CellSet cells = coach::tiles_that_meet(run);
    std::vector<core::Exponent> tiles;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell)
        if (cells[cell]) tiles.push_back(board.cells[cell]);
    std::ranges::sort(tiles);
    // TRANSLATORS: {tiles} is a list of numbers.
    return tr("Bring these together: {tiles}.", tiles_text(tiles));
}

std::string chances_text(const coach::Hint& hint) {
    if (hint.advice.precision == engine::Precision::unknown) return {};
    return tr("Each percentage is the chance to make {tile}.", game::tile_text(hint.advice.target));
}

std::string origin_text(const game::Puzzle& puzzle) {
    return puzzle.own ? tr("This is from a game of yours.") : "";
}

} // namespace app
