#pragma once

#include "engine/network/network.h"

#include <cmath>

namespace train {

// A board after its slide and before its spawn.
struct Afterstate {
    engine::Packed board = 0;
    std::uint32_t sum = 0;
    int given_steps = 0; // log-odds that are added to the network's own
};

constexpr float as_share(engine::Risk risk) {
    return static_cast<float>(risk) / engine::certain_loss;
}

// Learns in floating point, and keeps a rounded copy to play with: the one that ships, and an
// eighth of the size to hold in the cache. Sums are taken in a fixed order, so training repeats.
template <const engine::Layout& layout>
class Learner {
public:
    using Reader = engine::TupleReader<layout>;

    struct Weight {
        float steps;
        float squared_errors; // a fading sum: weights that are often met move less
    };
    struct Selection {
        typename Reader::Indices indices;
        std::uint32_t progress;
        float given_steps; // a part of the sum that is not learnt
    };

    [[nodiscard]] std::span<Weight> weights() const { return weights_.items(); }
    [[nodiscard]] const engine::Network<layout>& network() const { return network_; }

    // Call after setting the weights. Until the split, all stages learn into one wide bank.
    void adopt_weights(bool split) {
        split_ = split;
        for (std::uint32_t index = 0; index < layout.weight_count(); ++index)
            network_.weights()[index] = rounded(index);
    }

    void split() {
        const auto shared = weights().subspan(layout.wide_start(), layout.wide_size());
        if (!split_ && layout.wide_banks > 1)
            std::ranges::copy(shared, weights().end() - layout.wide_size());
        adopt_weights(true);
    }

    [[nodiscard]] engine::Banks banks_for(std::uint32_t sum) const {
        engine::Banks banks = layout.banks_for(sum);
        if (!split_) banks.wide = layout.wide_start();
        return banks;
    }

    // Also starts fetching the weights.
    void select(const Afterstate& afterstate, Selection& selection) const {
        const engine::Banks banks = banks_for(afterstate.sum);
        selection.progress = banks.progress;
        selection.given_steps = static_cast<float>(afterstate.given_steps);
        list(afterstate.board, banks, selection.indices);
#pragma GCC unroll 64
        for (const std::uint32_t index : selection.indices)
            __builtin_prefetch(&weights_[index]);
    }

    // Moves the risk towards the target, and returns the new risk.
    float learn(const Selection& selection, float target, float rate) {
        std::array<float, count> steps;   // NOLINT(*-member-init)
        std::array<float, count> squares; // NOLINT(*-member-init)
        Weight* const weights = weights_.items().data();
        for (std::size_t view = 0; view < count; ++view) {
            steps[view] = weights[selection.indices[view]].steps;
            squares[view] = weights[selection.indices[view]].squared_errors;
        }
        Weight& progress = weights[selection.progress];
        const float risk = risk_of(steps, progress.steps + selection.given_steps);
        // Dividing by the outcome's spread makes small risks count too.
        const float error = (target - risk) / std::sqrt(std::max(risk * (1 - risk), 1e-5F));
        const auto adjust = [&](float& value, float& squared, float limit) {
            squared = 0.9999F * squared + (error * error + 1e-9F);
            value += rate * engine::steps_per_logit * error / std::sqrt(squared);
            value = std::min(std::max(value, -limit), limit);
        };
        std::array<int, count> whole; // NOLINT(*-member-init)
        for (std::size_t view = 0; view < count; ++view) {
            adjust(steps[view], squares[view], largest_weight);
            whole[view] = nearest(steps[view]);
        }
        std::int8_t* const played = network_.weights().data();
        for (std::size_t view = 0; view < count; ++view) {
            const std::uint32_t index = selection.indices[view];
            weights[index] = {steps[view], squares[view]};
            played[index] = static_cast<std::int8_t>(whole[view]);
        }
        adjust(progress.steps, progress.squared_errors,
               largest_weight * engine::progress_weight_factor);
        played[selection.progress] = rounded(selection.progress);
        return risk_of(steps, progress.steps + selection.given_steps);
    }

    [[nodiscard]] std::string weights_file() const {
        std::string bytes = engine::weights_header(layout);
        for (std::uint32_t index = 0; index < layout.weight_count(); ++index) {
            const bool shared = !split_ && index >= layout.wide_start() + layout.wide_size();
            bytes.push_back(network_.weights()[shared ? index - layout.wide_size() : index]);
        }
        return bytes;
    }

private:
    static constexpr std::size_t count = Reader::count;
    static constexpr float largest_weight = 127;

    static void list(engine::Packed board, const engine::Banks& banks,
                     typename Reader::Indices& indices) {
#ifdef ENGINE_HAS_AVX2
        if (__builtin_cpu_supports("avx2")) return Reader::list_with_avx2(board, banks, indices);
#endif
        Reader::list_portably(board, banks, indices);
    }

    static int nearest(float steps) { return static_cast<int>(steps + 128.5F) - 128; }

    [[nodiscard]] std::int8_t rounded(std::uint32_t index) const {
        const float factor = index < layout.progress_size() ? engine::progress_weight_factor : 1;
        return static_cast<std::int8_t>(nearest(weights_[index].steps / factor));
    }

    static float risk_of(const std::array<float, count>& weights, float other_steps) {
        std::array<float, engine::lane_count> lanes{};
        for (std::size_t first = 0; first < count; first += lanes.size())
            for (std::size_t lane = 0; lane < lanes.size(); ++lane)
                lanes[lane] += weights[first + lane];
        const float steps = engine::first_logit * engine::steps_per_logit + other_steps +
                            (((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) +
                             ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7])));
        const float below = std::floor(steps);
        const float low = as_share(engine::logistic(static_cast<int>(below)));
        const float high = as_share(engine::logistic(static_cast<int>(below) + 1));
        return low + (steps - below) * (high - low);
    }

    os::LargeBuffer<Weight> weights_{layout.weight_count()};
    engine::Network<layout> network_;
    bool split_ = false;
};

} // namespace train
