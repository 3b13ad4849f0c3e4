#pragma once

#include "engine/network/layout.h"
#include "engine/network/packed.h"

// The AVX2 code is chosen at run time, and gives the same results as the portable code.
// 64-bit Windows does not align the stack for AVX under GCC.
#if defined(__x86_64__) && !defined(_WIN32)
#define ENGINE_HAS_AVX2
#include <immintrin.h>
#endif

// Which weights a board selects. Tuples are read eight at a time, one in each lane of a vector.
namespace engine {

constexpr int lane_count = 8;

// Laid out for a byte shuffle: four cells for each lane, then up to two more.
struct Reading {
    static constexpr std::uint8_t no_cell = 0x80;

    std::array<std::uint8_t, 32> head, tail;
    std::array<std::uint32_t, lane_count> table_start;
};

constexpr std::uint8_t cell_under_symmetry(char hexadecimal, int symmetry, int rows) {
    const int cell = hexadecimal <= '9' ? hexadecimal - '0' : hexadecimal - 'a' + 10;
    const int row = (symmetry & 1) != 0 ? rows - 1 - cell / 4 : cell / 4;
    const int column = (symmetry & 2) != 0 ? 3 - cell % 4 : cell % 4;
    return static_cast<std::uint8_t>((symmetry & 4) != 0 ? 4 * column + row : 4 * row + column);
}

template <const Layout& layout>
constexpr auto readings_of(const Tuples& tuples, std::uint32_t bank_size) {
    std::array<Reading, 4 * layout.symmetry_count() / lane_count> readings{};
    for (int view = 0; view < 4 * layout.symmetry_count(); ++view) {
        const int tuple = view / layout.symmetry_count();
        const int lane = view % lane_count;
        Reading& reading = readings[view / lane_count];
        reading.table_start[lane] = tuple * (bank_size / 4);
        for (std::size_t place = 0; place < 8; ++place)
            (place < 4 ? reading.head : reading.tail)[4 * lane + place % 4] =
                place < tuples[tuple].size()
                    ? cell_under_symmetry(tuples[tuple][place], view % layout.symmetry_count(),
                                          layout.size.rows)
                    : Reading::no_cell;
    }
    return readings;
}

template <const Layout& layout>
struct TupleReader {
    static constexpr auto wide = readings_of<layout>(layout.wide, layout.wide_size());
    static constexpr auto order = readings_of<layout>(layout.order, layout.order_size());
    static constexpr std::size_t count = (wide.size() + order.size()) * lane_count;

    using Indices = std::array<std::uint32_t, count>;

    // The board must not hold the final tile.
    static void list_portably(Packed board, const Banks& banks, Indices& indices) {
        std::array<std::uint32_t, 16> tiles{};
        std::array<std::uint32_t, 16> capped{};
#pragma GCC unroll 16
        for (int cell = 0; cell < 16; ++cell) {
            tiles[cell] = (board >> (4 * cell)) & 0xf;
            capped[cell] = std::min<std::uint32_t>(tiles[cell], layout.large_tile);
        }
        const auto pair = [](const auto& values, std::uint32_t base, const std::uint8_t* cells) {
            return values[cells[0]] + base * values[cells[1]];
        };
        constexpr std::uint32_t capped_values = layout.large_tile + 1;
        constexpr std::uint32_t values = layout.final_tile;
#pragma GCC unroll 32
        for (std::size_t view = 0; view < count / 2; ++view) {
            const std::size_t lane = view % lane_count;
            const Reading& six = wide[view / lane_count];
            const Reading& four = order[view / lane_count];
            indices[view] =
                banks.wide + six.table_start[lane] +
                pair(capped, capped_values, &six.head[4 * lane]) +
                power(capped_values, 2) * pair(capped, capped_values, &six.head[4 * lane + 2]) +
                power(capped_values, 4) * (layout.wide[0].size() == 5
                                               ? capped[six.tail[4 * lane]]
                                               : pair(capped, capped_values, &six.tail[4 * lane]));
            indices[count / 2 + view] =
                banks.order + four.table_start[lane] + pair(tiles, values, &four.head[4 * lane]) +
                power(values, 2) * pair(tiles, values, &four.head[4 * lane + 2]);
        }
    }

#ifdef ENGINE_HAS_AVX2
    [[gnu::target("avx2")]] static void list_with_avx2(Packed board, const Banks& banks,
                                                       Indices& indices) {
        const __m256i bytes = _mm256_set1_epi64x(static_cast<long long>(board));
        const __m256i tiles = _mm256_and_si256(
            _mm256_unpacklo_epi8(bytes, _mm256_srli_epi64(bytes, 4)), _mm256_set1_epi8(0xf));
        const __m256i capped = _mm256_min_epu8(tiles, _mm256_set1_epi8(layout.large_tile));
        constexpr int capped_values = layout.large_tile + 1;
        auto* out = reinterpret_cast<__m256i*>(indices.data());
#pragma GCC unroll 4
        for (std::size_t index = 0; index < wide.size(); ++index) {
            const __m256i six = _mm256_add_epi32(
                number(capped, wide[index].head, capped_values, 1, power(capped_values, 2)),
                number(capped, wide[index].tail, capped_values, power(capped_values, 4), 0));
            const __m256i four =
                number(tiles, order[index].head, layout.final_tile, 1, power(layout.final_tile, 2));
            _mm256_storeu_si256(out + index, in_bank(six, wide[index], banks.wide));
            _mm256_storeu_si256(out + wide.size() + index,
                                in_bank(four, order[index], banks.order));
        }
    }

private:
    [[gnu::target("avx2")]] static __m256i load(const auto& lanes) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(lanes.data()));
    }

    // Reads each lane's four cells as two numbers of two digits, and adds them with these factors.
    [[gnu::target("avx2")]] static __m256i
    number(__m256i values, const std::array<std::uint8_t, 32>& cells, int base, int low, int high) {
        const __m256i pairs =
            _mm256_maddubs_epi16(_mm256_shuffle_epi8(values, load(cells)),
                                 _mm256_set1_epi16(static_cast<short>(1 | base << 8)));
        return _mm256_madd_epi16(pairs, _mm256_set1_epi32(low | high << 16));
    }

    [[gnu::target("avx2")]] static __m256i in_bank(__m256i entries, const Reading& reading,
                                                   std::uint32_t bank) {
        return _mm256_add_epi32(_mm256_add_epi32(entries, load(reading.table_start)),
                                _mm256_set1_epi32(static_cast<int>(bank)));
    }
#endif
};

} // namespace engine
