#pragma once

#include "engine/network/rater.h"

namespace coach {

// Remembers a network's latest answers. Different spawns often slide into the same board.
class CachedRater final : public engine::Rater {
public:
    explicit CachedRater(const engine::Rater& network) : network_(network) {}

    [[nodiscard]] const engine::Layout& shape() const override { return network_.shape(); }

    // The banks must be those of each board's own tile sum, and there may be at most four boards.
    void rate(std::span<const engine::Packed> afterstates, const engine::Banks& banks,
              int* steps) const override {
        std::array<engine::Packed, 4> unknown{};
        std::array<int, 4> fresh{};
        std::array<std::size_t, 4> places{};
        std::size_t count = 0;
        for (std::size_t place = 0; place < afterstates.size(); ++place) {
            const Entry& entry = entry_for(afterstates[place]);
            steps[place] = entry.steps;
            unknown[count] = afterstates[place];
            places[count] = place;
            count += entry.board != afterstates[place] ? 1 : 0;
        }
        network_.rate({unknown.data(), count}, banks, fresh.data());
        for (std::size_t index = 0; index < count; ++index) {
            entry_for(unknown[index]) = {unknown[index], fresh[index]};
            steps[places[index]] = fresh[index];
        }
    }

private:
    struct Entry {
        engine::Packed board = 0;
        int steps = 0;
    };

    static constexpr int index_bits = 7;

    Entry& entry_for(engine::Packed board) const {
        return entries_[(board * 0x9e3779b97f4a7c15) >> (64 - index_bits)];
    }

    const engine::Rater& network_;
    mutable std::array<Entry, 1U << index_bits> entries_{};
};

} // namespace coach
