#include "engine/packed.h"

#include "core/slide.h"

#include <algorithm>

namespace engine {

Packed pack(const core::Board& board) {
    Packed packed = 0;
    for (int cell = 0; cell < 16; ++cell)
        packed |= Packed{std::min(board.cells[cell], largest_packed_tile)} << (4 * cell);
    return packed;
}

core::Board unpack(Packed board) {
    core::Board unpacked;
    for (int cell = 0; cell < 16; ++cell)
        unpacked.cells[cell] = static_cast<core::Exponent>((board >> (4 * cell)) & 0xf);
    return unpacked;
}

const RowTable& RowTable::instance() {
    static const RowTable table;
    return table;
}

RowTable::RowTable() {
    for (Packed row = 0; row < rows_.size(); ++row) {
        core::Board line = unpack(row);
        line.size = {1, 4};
        const core::Slide slid = core::slide(line, core::Direction::left);
        const Packed left = pack(slid.board);
        rows_[row].left = static_cast<std::uint16_t>(left);
        rows_[row].points = static_cast<std::int32_t>(slid.points);
        rows_[mirror(row)].right = static_cast<std::uint16_t>(mirror(left));
    }
}

} // namespace engine
