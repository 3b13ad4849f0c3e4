#pragma once

#include "engine/heuristic/tidiness.h"
#include "os/large_buffer.h"

#include <algorithm>
#include <cstdint>

namespace engine {

// The values of the afterstates that one search has met. Each search starts it afresh, so that no
// result depends on what was searched before.
class Cache {
public:
    void forget() {
        if (++search_ == 0) std::ranges::fill(entries_.items(), Entry{});
    }

    [[nodiscard]] const Value* find(std::uint64_t key, int depth) const {
        const Entry& entry = slot(key);
        return entry.key == key && entry.search == search_ && entry.depth >= depth ? &entry.value
                                                                                   : nullptr;
    }

    void remember(std::uint64_t key, int depth, Value value) {
        slot(key) = {key, value, search_, static_cast<std::int16_t>(depth)};
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        Value value = 0;
        std::uint16_t search = 0;
        std::int16_t depth = 0;
    };

    static constexpr int index_bits = 17;

    [[nodiscard]] Entry& slot(std::uint64_t key) const {
        return entries_[(key * 0x9e3779b97f4a7c15) >> (64 - index_bits)];
    }

    os::LargeBuffer<Entry> entries_{std::size_t{1} << index_bits};
    std::uint16_t search_ = 0;
};

} // namespace engine
