#include "engine/exact/small_board.h"

#include "core/slide.h"

#include <algorithm>
#include <vector>

namespace engine {
namespace {

constexpr int cell_bits = 6;
constexpr Key cell_mask = (1U << cell_bits) - 1;

Key packed_cells(const core::Board& board) {
    Key key = 0;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell)
        key |= Key{board.cells[cell]} << (cell_bits * cell);
    return key;
}

constexpr Key shifted(Key bits, int cells) {
    return cells >= 0 ? bits << (cell_bits * cells) : bits >> (cell_bits * -cells);
}

// Exchanges the masked cells with those `distance` further on.
constexpr void swap_cells(Key& key, Key mask, int distance) {
    const Key differing = (key ^ shifted(key, -distance)) & mask;
    key ^= differing ^ shifted(differing, distance);
}

// The loops have fixed lengths, and become a few masks and shifts.
template <int rows, int columns>
struct Shape {
    static constexpr Key row_mask = shifted(1, columns) - 1;
    static constexpr Key column_mask = (shifted(1, rows* columns) - 1) / row_mask * cell_mask;

    static Key transposed(Key key) {
        if constexpr (rows == 3 && columns == 3) {
            swap_cells(key, shifted(cell_mask, 1) | shifted(cell_mask, 5), 2);
            swap_cells(key, shifted(cell_mask, 2), 4);
            return key;
        }
        Key result = 0;
#pragma GCC unroll 9
        for (int cell = 0; cell < rows * columns; ++cell)
            result |= shifted(key & shifted(cell_mask, cell),
                              cell % columns * rows + cell / columns - cell);
        return result;
    }

    // The least of the key, its mirror image, and both upside down.
    [[gnu::always_inline]] static Key least_reflection(Key key) {
        Key mirrored = key;
        swap_cells(mirrored, column_mask, columns - 1);
        if (columns == 4) swap_cells(mirrored, shifted(column_mask, 1), 1);
        return std::min(least_either_way_up(key), least_either_way_up(mirrored));
    }

    static Key least_either_way_up(Key key) {
        Key upside_down = key;
        swap_cells(upside_down, row_mask, (rows - 1) * columns);
        return std::min(key, upside_down);
    }

    [[gnu::always_inline]] static Key canonical(Key key) {
        if (rows != columns) return least_reflection(key);
        return std::min(least_reflection(key), least_reflection(transposed(key)));
    }
};

template <int length>
class LineCache {
public:
    struct Line {
        std::uint32_t before : 24;
        std::uint32_t largest : 8;
        std::uint32_t left, right;
        float points;
    };

    const Line& slid(Key line) {
        // Four bits of each cell tell all but the hugest tiles apart.
        std::size_t slot = 0;
#pragma GCC unroll 4
        for (int cell = 0; cell < length; ++cell)
            slot |= (line >> (2 * cell)) & (0xfU << (4 * cell));
        if (lines_[slot].before != line) [[unlikely]]
            lines_[slot] = worked_out(line);
        return lines_[slot];
    }

private:
    [[gnu::noinline]] static Line worked_out(Key line) {
        core::Board board{{1, length}};
        for (int cell = 0; cell < length; ++cell)
            board.cells[cell] = static_cast<core::Exponent>(shifted(line, -cell) & cell_mask);
        const core::Slide left = core::slide(board, core::Direction::left);
        const core::Slide right = core::slide(board, core::Direction::right);
        return {static_cast<std::uint32_t>(line), core::largest_tile(left.board),
                static_cast<std::uint32_t>(packed_cells(left.board)),
                static_cast<std::uint32_t>(packed_cells(right.board)),
                static_cast<float>(left.points)};
    }

    std::vector<Line> lines_ = std::vector<Line>(std::size_t{1} << (4 * length));
};

template <int rows, int columns>
class ShapedSlider final : public Slider {
public:
    std::span<const Answers> answers(Key afterstate, core::Exponent tile, Buffer& buffer) override {
        std::size_t count = 0;
        std::array<Key, std::size_t{rows} * columns + 1> boards; // NOLINT(*-member-init)
#pragma GCC unroll 9
        for (int cell = 0; cell < rows * columns; ++cell) {
            boards[count] = afterstate | shifted(tile, cell);
            count += (afterstate & shifted(cell_mask, cell)) == 0 ? 1 : 0;
        }
        for (std::size_t index = 0; index < count; ++index) {
            Answers& found = buffer[index];
            slide_sideways<rows, columns>(boards[index], row_cache_, found.data());
            slide_sideways<columns, rows>(Shape<rows, columns>::transposed(boards[index]),
                                          column_cache_, &found[2]);
        }
        return {buffer.data(), count};
    }

private:
    template <int lines, int length>
    [[gnu::always_inline]] static void slide_sideways(Key board, LineCache<length>& cache,
                                                      Answer* found) {
        std::array<Key, 2> slid{};
        float points = 0;
        core::Exponent largest = 0;
#pragma GCC unroll 4
        for (int first = 0; first < lines * length; first += length) {
            const auto& line = cache.slid(shifted(board, -first) & Shape<lines, length>::row_mask);
            slid[0] |= shifted(line.left, first);
            slid[1] |= shifted(line.right, first);
            points += line.points;
            largest = std::max<core::Exponent>(largest, line.largest);
        }
#pragma GCC unroll 2
        for (const Key after : slid) {
            const Key flat = lines > length ? Shape<lines, length>::transposed(after) : after;
            // Lines that cannot move have no points, and their tiles are short of any target.
            *found++ = {Shape<rows, columns>::canonical(flat) & (after != board ? UINT64_MAX : 0),
                        points, largest};
        }
    }

    LineCache<columns> row_cache_;
    LineCache<rows> column_cache_;
};

} // namespace

core::Size lying_flat(core::Size size) {
    return {std::min(size.rows, size.columns), std::max(size.rows, size.columns)};
}

Key key_of(const core::Board& board) {
    Key least = UINT64_MAX;
    for (int turns = 0; turns < 4; ++turns) {
        core::Board turned = core::rotate(board, turns);
        if (turned.size != lying_flat(board.size)) continue;
        least = std::min(least, packed_cells(turned));
        for (int row = 0; row < turned.size.rows; ++row)
            std::ranges::reverse(
                std::span(turned.cells).subspan(row * turned.size.columns, turned.size.columns));
        least = std::min(least, packed_cells(turned));
    }
    return least;
}

core::Exponent largest_in(Key key) {
    Key largest = 0;
#pragma GCC unroll 9
    for (int cell = 0; cell < most_solved_cells; ++cell)
        largest = std::max(largest, shifted(key, -cell) & cell_mask);
    return static_cast<core::Exponent>(largest);
}

std::unique_ptr<Slider> Slider::for_size(core::Size size) {
    switch (core::cell_count(size)) {
    case 4: return std::make_unique<ShapedSlider<2, 2>>();
    case 6: return std::make_unique<ShapedSlider<2, 3>>();
    case 8: return std::make_unique<ShapedSlider<2, 4>>();
    default: return std::make_unique<ShapedSlider<3, 3>>();
    }
}

} // namespace engine
