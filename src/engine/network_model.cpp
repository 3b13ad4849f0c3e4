#include "engine/network_model.h"

#include "engine/downgrade.h"

namespace engine {

std::optional<Packed> NetworkModel::position_for(const core::Board& board) {
    if (board.size != core::Size{4, 4}) return std::nullopt;
    const core::Board familiar = downgraded(board);
    if (core::largest_tile(familiar) > largest_packed_tile) return std::nullopt;
    return pack(familiar);
}

} // namespace engine
