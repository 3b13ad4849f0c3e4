#pragma once

#include "engine/cache.h"
#include "engine/packed.h"

#include <span>

namespace engine {

// The trained n-tuple network: the points still to come from an afterstate.
class Network {
public:
    enum class Code : std::uint8_t { portable, fastest };

    // The weights built into the program, loaded on first use.
    static const Network& built_in();

    Network(std::span<const unsigned char> weights_file, Code code);

    [[nodiscard]] Value value(Packed afterstate) const {
        return evaluate_(weights_.items().data(), afterstate);
    }

private:
    os::LargeBuffer<std::int16_t> weights_;
    Value (*evaluate_)(const std::int16_t*, Packed);
};

} // namespace engine
