#include "app/words/reason_words.h"

#include "app/words/labels.h"
#include "game/notation.h"

#include <cmath>

namespace app {
namespace {

using text::tr;

std::string row_label(core::Direction edge) {
    using text::translatable;
    constexpr std::array labels{translatable("top row"), translatable("bottom row"),
                                translatable("left column"), translatable("right column")};
    return tr(labels[core::index_of(edge)]);
}

std::string sentence_for(const Reason& reason, const std::string& move) {
    using enum Reason::Kind;
    const std::string tile = game::tile_text(reason.tile);
    switch (reason.kind) {
    case makes_target: return tr("{} makes {}.", move, tile);
    case can_lock:
        return reason.share >= 1 ? tr("After {}, any new tile ends the game.", move)
                                 : tr("After {}, the new tile ends the game {} of the time.", move,
                                      percent_text(reason.share));
    case leaves_corner: return tr("{} pulls the {} out of its corner.", move, tile);
    case can_be_forced:
        return tr("After {}, one new tile can force the {} out of its corner.", move, tile);
    case takes_corner: return tr("{} puts the {} in a corner.", move, tile);
    case merges: return tr("{} merges two {}s.", move, game::tile_text(reason.tile - 1));
    case leaves_room:
        return text::tr_count("{1} frees {0} more cell.", "{1} frees {0} more cells.", reason.count,
                              move);
    case lines_up: return tr("{} lines up two {}s.", move, tile);
    case sets_up: return tr("{} sets up a {} in {} more moves.", move, tile, reason.count);
    case keeps_beside:
        return tr("{} leaves the {} beside the {}.", move, tile, game::tile_text(reason.tile + 1));
    case fills_row: return tr("{} leaves the {} full.", move, row_label(reason.edge));
    case breaks_order:
        return tr("{} leaves the {} out of order in the {}.", move, tile, row_label(reason.edge));
    case traps: return tr("{} leaves the {} trapped among larger tiles.", move, tile);
    }
    return {};
}

std::string consequence_text(const Consequence& found, const Comparison& moves) {
    using enum Consequence::Kind;
    const std::string tile = game::tile_text(found.tile);
    const std::string better = direction_label(moves.better);
    const std::string worse = direction_label(moves.worse);
    if (found.kind == tile_made)
        return tr("After {}, a new {} comes within {} moves in {} of games; after {}, in {}.",
                  better, tile, found.within_moves, percent_text(found.after_better), worse,
                  percent_text(found.after_worse));
    std::string event = found.kind == game_ends ? tr("the game ends") : tr("the board fills up");
    if (found.kind == corner_lost) event = tr("the {} leaves its corner", tile);
    return tr("After {}, {} within {} moves in {} of games; after {}, in {}.", worse, event,
              found.within_moves, percent_text(found.after_worse), better,
              percent_text(found.after_better));
}

} // namespace

std::string percent_text(double share) {
    const long percent = std::lround(100 * share);
    if (percent == 100 && share < 1) return ">99%";
    return percent == 0 && share > 0 ? "<1%" : std::to_string(percent) + "%";
}

std::string reason_text(const Reason& reason) {
    return sentence_for(reason, direction_label(reason.move));
}

std::string explanation_text(const Explanation& explanation, Naming naming) {
    const auto& [moves, reason, consequence] = explanation;
    if (consequence) return consequence_text(*consequence, moves);
    if (!reason) return moves.personal ? tr("No simple rule explains this one.") : "";
    if (reason->move != moves.better || naming == Naming::by_name) return reason_text(*reason);
    return naming == Naming::as_it
               ? sentence_for(*reason, tr(IN_CONTEXT("the move just named", "It")))
               : tr("Unlike {}, {}", direction_label(moves.worse), reason_text(*reason));
}

} // namespace app
