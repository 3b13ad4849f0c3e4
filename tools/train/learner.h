#pragma once

#include "engine/features.h"
#include "os/large_buffer.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace train {

// The network in floating point, with temporal-coherence learning: each weight learns quickly while
// its errors agree in sign and slowly once they cancel.
class Learner {
public:
    explicit Learner(float initial_value);

    [[nodiscard]] float value(engine::Packed afterstate) const {
        float sum = 0;
        engine::for_each_feature(afterstate, [&](std::uint32_t index) { sum += weights_[index]; });
        return sum;
    }

    void prefetch(engine::Packed afterstate) const;

    // Moves the afterstate's value towards the target, and returns the new value.
    float learn(engine::Packed afterstate, float target, float rate);

    // Starts the weights for 16384 and 32768 from what was learnt about 8192.
    void promote_large_tiles();

    // To and from the bytes of a weights file.
    [[nodiscard]] std::string quantised() const;
    void load(std::string_view weights_file);

private:
    struct Coherence {
        float error, absolute_error;
    };

    os::LargeBuffer<float> weights_{engine::weight_count};
    os::LargeBuffer<Coherence> coherence_{engine::weight_count};
};

} // namespace train
