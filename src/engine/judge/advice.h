#pragma once

#include "core/board.h"

#include <optional>

namespace engine {

// A value for each legal move, and nothing for an illegal one.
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

// What kind of chances a piece of advice has.
enum class Precision : std::uint8_t {
    unknown,
    estimated,
    exact,
    personal, // those of a typical player who plays on alone, and not of best play
};

// The answer of any judge, the personal one included.
struct Advice {
    std::optional<core::Direction> best;
    core::Exponent target = 0;
    ByMove<double> values{}; // the best move's is the highest; personal advice has none
    Unit unit = Unit::rating;
    ByMove<double> chances{}; // of making the target; empty if unknown
    Precision precision = Precision::unknown;

    [[nodiscard]] bool is_personal() const { return precision == Precision::personal; }

    // What the judge ranks the move by. Nothing if it is not legal.
    [[nodiscard]] std::optional<double> worth(core::Direction move) const {
        return is_personal() ? chances[move] : values[move];
    }
    bool operator==(const Advice&) const = default;
};

// What the engine plays for: the goal while no tile is that large, then twice the largest tile.
constexpr core::Exponent target_after(core::Exponent largest, core::Exponent goal) {
    return largest < goal ? goal : static_cast<core::Exponent>(largest + 1);
}

} // namespace engine
