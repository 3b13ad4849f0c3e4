#include "engine/network/packed.h"

#include "core/slide.h"

#include <algorithm>

namespace engine {

Packed pack(const core::Board& board) {
    constexpr core::Exponent largest_packed_tile = 15;
    Packed packed = 0;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell)
        packed |= Packed{std::min(board.cells[cell], largest_packed_tile)} << (4 * cell);
    return packed;
}

core::Board unpack(Packed board, core::Size size) {
    core::Board unpacked{size};
    for (int cell = 0; cell < core::cell_count(size); ++cell)
        unpacked.cells[cell] = static_cast<core::Exponent>((board >> (4 * cell)) & 0xf);
    return unpacked;
}

const RowTable& RowTable::instance() {
    static const RowTable table;
    return table;
}

RowTable::RowTable() {
    const auto reversed = [](const core::Board& line) {
        return static_cast<std::uint16_t>(pack(core::rotate(line, 2)));
    };
    for (Packed row = 0; row < rows_.size(); ++row) {
        const core::Board line = unpack(row, {1, 4});
        const core::Board slid = core::slide(line, core::Direction::left).board;
        rows_[row].left = static_cast<std::uint16_t>(pack(slid));
        rows_[reversed(line)].right = reversed(slid);
    }
}

} // namespace engine
