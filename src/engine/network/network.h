#pragma once

#include "engine/network/logistic.h"
#include "engine/network/rater.h"
#include "engine/network/tuple_reader.h"
#include "engine/network/weights_file.h"
#include "os/large_buffer.h"

#include <cstring>
#include <stdexcept>

namespace engine {

enum class Code : std::uint8_t { portable, fastest };

// An n-tuple network: the log-odds of losing soon from a board between its slide and its spawn.
template <const Layout& layout>
class Network final : public Rater {
public:
    using Indices = typename TupleReader<layout>::Indices;

    explicit Network([[maybe_unused]] Code code = Code::fastest) {
#ifdef ENGINE_HAS_AVX2
        if (code == Code::fastest && __builtin_cpu_supports("avx2")) evaluate_ = evaluate_with_avx2;
#endif
    }

    explicit Network(std::span<const unsigned char> weights_file) : Network() {
        const std::string header = weights_header(layout);
        if (weights_file.size() != header.size() + layout.weight_count() ||
            std::memcmp(weights_file.data(), header.data(), header.size()) != 0)
            throw std::runtime_error("not the weights of " + header.substr(0, header.size() - 1));
        std::memcpy(weights().data(), weights_file.data() + header.size(), layout.weight_count());
    }

    [[nodiscard]] std::span<std::int8_t> weights() const {
        return weights_.items().first(layout.weight_count());
    }

    [[nodiscard]] const Layout& shape() const override { return layout; }

    void rate(std::span<const Packed> afterstates, const Banks& banks, int* steps) const override {
        evaluate_(weights_.items().data(), afterstates, banks, steps);
    }

private:
    static int base_steps(const std::int8_t* weights, const Banks& banks) {
        return first_logit * steps_per_logit + progress_weight_factor * weights[banks.progress];
    }

    static void evaluate_portably(const std::int8_t* weights, std::span<const Packed> afterstates,
                                  const Banks& banks, int* steps) {
        for (const Packed afterstate : afterstates) {
            Indices indices; // NOLINT(*-member-init)
            TupleReader<layout>::list_portably(afterstate, banks, indices);
            int sum = base_steps(weights, banks);
#pragma GCC unroll 64
            for (const std::uint32_t index : indices)
                sum += weights[index];
            *steps++ = sum;
        }
    }

#ifdef ENGINE_HAS_AVX2
    [[gnu::target("avx2")]] static void evaluate_with_avx2(const std::int8_t* weights,
                                                           std::span<const Packed> afterstates,
                                                           const Banks& banks, int* steps) {
        const int base = base_steps(weights, banks);
        // A vector gather instruction reads four bytes for each weight, and the first is the
        // weight.
        const __m256i first_byte = _mm256_set1_epi32(1);
        for (const Packed afterstate : afterstates) {
            Indices indices; // NOLINT(*-member-init)
            TupleReader<layout>::list_with_avx2(afterstate, banks, indices);
            __m256i sums = _mm256_setzero_si256();
#pragma GCC unroll 8
            for (std::size_t first = 0; first < indices.size(); first += lane_count) {
                const __m256i gathered = _mm256_i32gather_epi32(
                    reinterpret_cast<const int*>(weights),
                    _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&indices[first])), 1);
                sums = _mm256_add_epi16(sums, _mm256_maddubs_epi16(first_byte, gathered));
            }
            __m128i folded =
                _mm_add_epi16(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
            folded = _mm_add_epi16(folded, _mm_srli_si128(folded, 8));
            folded = _mm_add_epi16(folded, _mm_srli_si128(folded, 4));
            *steps++ = base + static_cast<std::int16_t>(_mm_cvtsi128_si32(folded));
        }
    }
#endif

    // The spare bytes keep a four-byte read of the last weight inside the buffer.
    os::LargeBuffer<std::int8_t> weights_{layout.weight_count() + 3};
    decltype(&evaluate_portably) evaluate_ = evaluate_portably;
};

// The network of a weights file that is built into the program. It is read on first use.
template <const Layout& layout, auto weights_file>
const Rater& embedded_network() {
    static const Network<layout> network(weights_file());
    return network;
}

} // namespace engine
