#pragma once

#include "core/board.h"

#include <optional>

namespace engine {

// Something for each legal move.
template <typename Value>
struct ByMove {
    std::array<std::optional<Value>, core::directions.size()> slots;

    auto& operator[](core::Direction direction) { return slots[core::index_of(direction)]; }
    const auto& operator[](core::Direction direction) const {
        return slots[core::index_of(direction)];
    }
    bool operator==(const ByMove&) const = default;
};

enum class Unit : std::uint8_t {
    points, // expected points still to come
    rating, // 0 is lost; 100 is sure of the target, safe, or as tidy as now
};

// How well the chances are known.
enum class Precision : std::uint8_t { unknown, estimated, exact };

struct Advice {
    std::optional<core::Direction> best;
    core::Exponent target = 0;
    ByMove<double> values{}; // the best move's is the highest
    Unit unit = Unit::rating;
    ByMove<double> chances{}; // of making the target; empty if unknown
    Precision precision = Precision::unknown;
    bool operator==(const Advice&) const = default;
};

// What the engine plays for: the goal while no tile is that large, then twice the largest tile.
constexpr core::Exponent target_after(core::Exponent largest, core::Exponent goal) {
    return largest < goal ? goal : static_cast<core::Exponent>(largest + 1);
}

} // namespace engine
