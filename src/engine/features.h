#pragma once

#include "engine/packed.h"

#include <bit>
#include <cstddef>

// The shape of the n-tuple network, shared by the trainer and the player.
//
// A window is two neighbouring lines of the board. Each of the eight symmetries has an outer and an
// inner window, and each window is read through two five-cell tuples:
//
//     long  x x x x      block  x x x .
//           x . . .             x x . .
namespace engine {

constexpr std::size_t symmetry_count = 8;
constexpr std::size_t tuple_count = 4;
constexpr std::uint32_t weights_per_tuple = 1U << 20;
constexpr std::size_t weight_count = tuple_count * weights_per_tuple;

// A stored weight is a little-endian 16-bit count of this many points.
constexpr int points_per_weight = 16;

constexpr std::int16_t stored_weight(const unsigned char* weights_file, std::size_t index) {
    return static_cast<std::int16_t>(weights_file[2 * index] | weights_file[2 * index + 1] << 8);
}

// Templates, so that one definition serves a single window and a vector of eight.
template <typename Window>
constexpr void read_long_tuple(const Window& window, Window& index) {
    index = window & 0xfffff;
}

template <typename Window>
constexpr void read_block_tuple(const Window& window, Window& index) {
    index = (window & 0xfff) | ((window >> 4) & 0xff000);
}

// Calls `visit` with the index of each weight that counts towards the board's value.
template <typename Visit>
constexpr void for_each_feature(Packed board, Visit visit) {
    const auto read = [&](std::uint32_t window, std::uint32_t first_tuple) {
        std::uint32_t index = 0;
        read_long_tuple(window, index);
        visit(first_tuple * weights_per_tuple + index);
        read_block_tuple(window, index);
        visit((first_tuple + 1) * weights_per_tuple + index);
    };
    const Packed turned = transpose(board);
#pragma GCC unroll 4
    for (const Packed view : {board, turned, mirror(board), mirror(turned)}) {
        const auto middle = static_cast<std::uint32_t>(view >> 16);
        read(static_cast<std::uint32_t>(view), 0);
        read(std::rotl(static_cast<std::uint32_t>(view >> 32), 16), 0);
        read(middle, 2);
        read(std::rotl(middle, 16), 2);
    }
}

} // namespace engine
