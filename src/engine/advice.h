#pragma once

#include "core/board.h"

#include <optional>

namespace engine {

enum class Unit : std::uint8_t {
    points, // expected points still to come
    rating, // 100 is as good as the present board, 0 is lost
};

struct Advice {
    std::array<std::optional<double>, 4> values; // by direction; legal moves only
    Unit unit = Unit::points;

    [[nodiscard]] const std::optional<double>& value(core::Direction direction) const {
        return values[core::index_of(direction)];
    }

    [[nodiscard]] std::optional<core::Direction> best() const {
        std::optional<core::Direction> found;
        for (const core::Direction direction : core::directions)
            if (value(direction) > (found ? value(*found) : std::nullopt)) found = direction;
        return found;
    }
};

} // namespace engine
