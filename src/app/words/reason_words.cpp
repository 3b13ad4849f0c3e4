#include "app/words/reason_words.h"

#include "app/words/labels.h"
#include "game/notation.h"

#include <cmath>

namespace app {
namespace {

using text::tr;

// Each table has a text for the top, the bottom, the left and the right.
constexpr std::array row_filled{text::translatable("{move} leaves the top row full."),
                                text::translatable("{move} leaves the bottom row full."),
                                text::translatable("{move} leaves the left column full."),
                                text::translatable("{move} leaves the right column full.")};

std::string sentence_for(const coach::Reason& reason, const std::string& move) {
    using enum coach::Reason::Kind;
    const std::string tile = game::tile_text(reason.tile);
    switch (reason.kind) {
    case makes_target: return tr("{move} makes {tile}.", move, tile);
    case can_lock:
        return reason.share >= 1
                   ? tr("After {move}, any new tile ends the game.", move)
                   : tr("After {move}, the new tile ends the game {chance} of the time.", move,
                        percent_text(reason.share));
    case leaves_corner: return tr("{move} pulls the {tile} out of its corner.", move, tile);
    case can_be_forced:
        return tr("After {move}, one new tile can force the {tile} out of its corner.", move, tile);
    case takes_corner: return tr("{move} puts the {tile} in a corner.", move, tile);
    case merges: return tr("{move} merges two {tile}s.", move, game::tile_text(reason.tile - 1));
    case leaves_room:
        return text::tr_count("{move} frees {count} more cell.", "{move} frees {count} more cells.",
                              reason.count, move);
    case lines_up: return tr("{move} lines up two {tile}s.", move, tile);
    case sets_up:
        return tr("{move} sets up a {tile} in {count} more moves.", move, tile, reason.count);
    case keeps_beside:
        return tr("{move} leaves the {tile} beside the {double}.", move, tile,
                  game::tile_text(reason.tile + 1));
    case fills_row: return tr(row_filled[core::index_of(reason.edge)], move);
    case breaks_order:
        return tr("{move} leaves the {tile} out of order in the home row.", move, tile);
    case traps: return tr("{move} leaves the {tile} trapped among larger tiles.", move, tile);
    }
    return {};
}

} // namespace

std::string percent_text(double share) {
    const long percent = std::lround(100 * share);
    if (percent == 100 && share < 1) return ">99%";
    return percent == 0 && share > 0 ? "<1%" : std::to_string(percent) + "%";
}

std::string reason_text(const coach::Reason& reason) {
    return sentence_for(reason, direction_label(reason.move));
}

std::string explanation_text(const coach::Explanation& explanation) {
    return explanation.reason ? reason_text(*explanation.reason) : "";
}

} // namespace app
