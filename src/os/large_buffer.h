#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace os {

struct FreeLarge {
    void operator()(void* memory) const;
};

// Zeroed memory, on huge pages where the system has them.
std::unique_ptr<void, FreeLarge> allocate_large(std::size_t bytes);

// A table that is read at random, where ordinary pages would overflow the TLB.
template <typename Item>
class LargeBuffer {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    explicit LargeBuffer(std::size_t count)
        : memory_(allocate_large(count * sizeof(Item))), count_(count) {}

    [[nodiscard]] std::span<Item> items() const {
        return {static_cast<Item*>(memory_.get()), count_};
    }
    Item& operator[](std::size_t index) const { return items()[index]; }

private:
    std::unique_ptr<void, FreeLarge> memory_;
    std::size_t count_;
};

} // namespace os
