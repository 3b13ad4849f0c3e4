#include "app/words/reason_words.h"

#include "app/words/labels.h"
#include "game/notation.h"

#include <cmath>

namespace app {
namespace {

using text::tr;

// For the top, the bottom, the left and the right.
constexpr std::array row_locked{
    text::translatable("{move} leaves the top row locked, so it cannot slide."),
    text::translatable("{move} leaves the bottom row locked, so it cannot slide."),
    text::translatable("{move} leaves the left column locked, so it cannot slide."),
    text::translatable("{move} leaves the right column locked, so it cannot slide.")};

} // namespace

std::string percent_text(double share) {
    const long percent = std::lround(100 * share);
    if (percent == 100 && share < 1) return ">99%";
    return percent == 0 && share > 0 ? "<1%" : std::to_string(percent) + "%";
}

std::string fact_text(const coach::Fact& fact) {
    using enum coach::Fact::Kind;
    const std::string move = direction_label(fact.move);
    const std::string tile = game::tile_text(fact.tile);
    switch (fact.kind) {
    case makes_target: return tr("{move} makes {tile}.", move, tile);
    case can_lock:
        return fact.share >= 1
                   ? tr("After {move}, any new tile ends the game.", move)
                   : tr("After {move}, the new tile ends the game {chance} of the time.", move,
                        percent_text(fact.share));
    case leaves_corner: return tr("{move} pulls the {tile} out of its corner.", move, tile);
    case merges_off_corner: return tr("{move} makes the {tile} away from the corner.", move, tile);
    case can_be_forced:
        return tr("After {move}, one new tile can force the {tile} out of its corner.", move, tile);
    case takes_corner: return tr("{move} puts the {tile} in a corner.", move, tile);
    case leaves_edge:
        return tr("{move} pulls the {tile} off the edge, into the middle.", move, tile);
    case takes_edge:
        return tr("{move} brings the {tile} out of the middle, to an edge.", move, tile);
    case opens_corner:
        return tr("{move} clears the way for the {tile} to reach a corner next.", move, tile);
    case opens_edge:
        return tr("{move} clears the way for the {tile} to reach an edge next.", move, tile);
    case merges:
        return tr("{move} merges two {tile}s while they are in line.", move,
                  game::tile_text(fact.tile - 1));
    case leaves_room:
        return text::tr_count("{move} frees {count} more cell.", "{move} frees {count} more cells.",
                              fact.count, move);
    case lines_up: return tr("{move} lines up two {tile}s.", move, tile);
    case parts_pair: return tr("{move} parts two {tile}s that were in line.", move, tile);
    case sets_up:
        return text::tr_count("{move} sets up a {tile} in {count} more move.",
                              "{move} sets up a {tile} in {count} more moves.", fact.count, move,
                              tile);
    case keeps_beside:
        // TRANSLATORS: {tile} and {double} are numbers, such as 32 and 64.
        return tr("{move} leaves the {tile} beside the {double}.", move, tile,
                  game::tile_text(fact.tile + 1));
    case locks_row: return tr(row_locked[core::index_of(fact.edge)], move);
    case breaks_order:
        return tr("{move} leaves the {tile} out of order in the home row.", move, tile);
    case traps: return tr("{move} leaves the {tile} trapped among larger tiles.", move, tile);
    }
    return {};
}

std::string reason_text(const std::optional<coach::Reason>& reason) {
    if (!reason) return {};
    if (reason->broken_rule == coach::BrokenRule::none) return fact_text(*reason);
    const std::string move = direction_label(reason->better);
    const std::string tile = game::tile_text(reason->largest);
    return sentences(
        {reason->broken_rule == coach::BrokenRule::corner
             ? tr("{move} takes the {tile} out of its corner, but here that is worth it.", move,
                  tile)
             : tr("{move} takes the {tile} off the edge, but here that is worth it.", move, tile),
         fact_text(*reason)});
}

} // namespace app
