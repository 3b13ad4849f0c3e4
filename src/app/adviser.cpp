#include "app/adviser.h"

namespace app {

coach::HintRequest Adviser::request_on(const core::Board& board, const game::Rules& rules,
                                       Occasion occasion) const {
    // Only 4x4 has personal chances, so no other board needs the store asked.
    const bool by_player = occasion == Occasion::play && rules.size == core::classic_size;
    return {{board, rules, settings_.level},
            coach::aim_for(settings_.aim, core::largest_tile(board),
                           by_player ? records_.next_tile() : coach::smallest_aim)};
}

} // namespace app
