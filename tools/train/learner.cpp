#include "learner.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace train {
namespace {

constexpr float features_per_board = engine::symmetry_count * engine::tuple_count;

// The same five cells with their large tiles halved, from the top down to the first missing value.
std::uint32_t demoted(std::uint32_t index) {
    constexpr std::uint32_t first_promoted_tile = 14;
    std::uint32_t present = 0;
    for (int shift = 0; shift < 20; shift += 4)
        present |= 1U << ((index >> shift) & 0xf);
    std::uint32_t missing = std::bit_width(present) - 1;
    if (missing < first_promoted_tile) return index;
    while ((present >> missing & 1) != 0)
        --missing;
    for (int shift = 0; shift < 20; shift += 4)
        if (((index >> shift) & 0xf) > missing) index -= 1U << shift;
    return index;
}

} // namespace

Learner::Learner(float initial_value) {
    std::ranges::fill(weights_.items(), initial_value / features_per_board);
    std::ranges::fill(coherence_.items(), Coherence{1e-3F, 1e-3F});
}

void Learner::prefetch(engine::Packed afterstate) const {
    engine::for_each_feature(afterstate, [&](std::uint32_t index) {
        __builtin_prefetch(&weights_[index]);
        __builtin_prefetch(&coherence_[index]);
    });
}

float Learner::learn(engine::Packed afterstate, float target, float rate) {
    const float error = target - value(afterstate);
    const float share = rate * error / features_per_board;
    float updated = 0;
    engine::for_each_feature(afterstate, [&](std::uint32_t index) {
        Coherence& seen = coherence_[index];
        weights_[index] += share * std::abs(seen.error) / seen.absolute_error;
        seen.error += error;
        seen.absolute_error += std::abs(error);
        updated += weights_[index];
    });
    return updated;
}

void Learner::promote_large_tiles() {
    // A demoted index is smaller, so 32768 copies the weights that 16384 has just been given.
    for (std::uint32_t index = 0; index < engine::weight_count; ++index)
        weights_[index] = weights_[demoted(index)];
}

void Learner::load(std::string_view weights_file) {
    if (weights_file.size() != 2 * engine::weight_count)
        throw std::runtime_error("a weights file is exactly 8 MiB");
    const auto* bytes = reinterpret_cast<const unsigned char*>(weights_file.data());
    for (std::size_t index = 0; index < engine::weight_count; ++index)
        weights_[index] =
            static_cast<float>(engine::stored_weight(bytes, index) * engine::points_per_weight);
}

std::string Learner::quantised() const {
    std::string bytes;
    for (const float weight : weights_.items()) {
        const long steps =
            std::clamp(std::lround(weight / engine::points_per_weight), -32768L, 32767L);
        bytes.push_back(static_cast<char>(steps & 0xff));
        bytes.push_back(static_cast<char>((steps >> 8) & 0xff));
    }
    return bytes;
}

} // namespace train
