#pragma once

#include <cstdint>

namespace core {

// SplitMix64. A seed must give the same game in every release, so this never changes.
struct Generator {
    std::uint64_t state = 0;
};

constexpr std::uint64_t generator_stride = 0x9e3779b97f4a7c15;

constexpr std::uint64_t draw(Generator& generator) {
    generator.state += generator_stride;
    std::uint64_t mixed = generator.state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

// The state is a counter, so any point of the stream is one multiplication away.
constexpr Generator generator_after(std::uint64_t seed, std::uint64_t draws) {
    return {seed + draws * generator_stride};
}

} // namespace core
