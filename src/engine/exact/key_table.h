#pragma once

#include "engine/exact/small_board.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace engine {

// An open hash table of entries that have a `key`. No board's key is 0, which marks a free slot.
template <typename Entry>
class KeyTable {
public:
    explicit KeyTable(std::size_t expected = 0)
        : slots_(std::bit_ceil(2 * expected + 16)), shift_(64 - std::countr_zero(slots_.size())) {}

    // An empty entry if the key is not there.
    [[nodiscard]] const Entry& at(Key key) const { return slots_[slot_of(key)]; }

    void prefetch(Key key) const { __builtin_prefetch(&slots_[home_of(key)]); }

    void add(const Entry& entry) {
        Entry& slot = slots_[slot_of(entry.key)];
        size_ += slot.key != entry.key ? 1 : 0;
        slot = entry;
        if (2 * size_ > slots_.size()) [[unlikely]]
            grow();
    }

    [[nodiscard]] std::vector<Entry> entries() const {
        std::vector<Entry> found(size_);
        std::ranges::remove_copy(slots_, found.begin(), Key{0}, &Entry::key);
        return found;
    }

private:
    [[nodiscard]] std::size_t home_of(Key key) const {
        return ((key ^ key >> 29) * 0x9e3779b97f4a7c15) >> shift_;
    }

    [[nodiscard]] std::size_t slot_of(Key key) const {
        std::size_t at = home_of(key);
        // One comparison finds either the key or a free slot, which spares the processor a branch.
        while (std::min(slots_[at].key ^ key, slots_[at].key) != 0)
            at = (at + 1) & (slots_.size() - 1);
        return at;
    }

    [[gnu::noinline]] void grow() {
        KeyTable larger(slots_.size() * 3 / 4);
        for (const Entry& entry : entries())
            larger.add(entry);
        *this = std::move(larger);
    }

    std::vector<Entry> slots_;
    int shift_;
    std::size_t size_ = 0;
};

} // namespace engine
