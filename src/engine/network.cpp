#include "engine/network.h"

#include "engine/features.h"

#include <cassert>

// 64-bit Windows does not align the stack for AVX under GCC.
#if defined(__x86_64__) && !defined(_WIN32)
#define NETWORK_HAS_AVX2
#include <immintrin.h>
#endif

// Built into the program by tools/embed.
std::span<const unsigned char> embedded_network();

namespace engine {
namespace {

Value evaluate_portably(const std::int16_t* weights, Packed afterstate) {
    Value sum = 0;
    for_each_feature(afterstate, [&](std::uint32_t index) { sum += weights[index]; });
    return sum * points_per_weight;
}

#ifdef NETWORK_HAS_AVX2
using EightWindows = std::uint32_t __attribute__((vector_size(32)));
using EightValues = std::int32_t __attribute__((vector_size(32)));

// Each lane is one symmetry. A gather reads 32 bits, of which the low half is the weight.
[[gnu::target("avx2")]] EightValues gather_two_tuples(const std::int16_t* weights, __m256i lines) {
    const auto windows = reinterpret_cast<EightWindows>(lines);
    EightWindows in_long{};
    EightWindows in_block{};
    read_long_tuple(windows, in_long);
    read_block_tuple(windows, in_block);
    const __m256i first = _mm256_i32gather_epi32(reinterpret_cast<const int*>(weights),
                                                 reinterpret_cast<__m256i>(in_long), 2);
    const __m256i second =
        _mm256_i32gather_epi32(reinterpret_cast<const int*>(weights + weights_per_tuple),
                               reinterpret_cast<__m256i>(in_block), 2);
    const __m256i low_half = _mm256_set1_epi32(1);
    return reinterpret_cast<EightValues>(_mm256_madd_epi16(first, low_half)) +
           reinterpret_cast<EightValues>(_mm256_madd_epi16(second, low_half));
}

[[gnu::target("avx2")]] Value evaluate_with_avx2(const std::int16_t* weights, Packed afterstate) {
    const Packed turned = transpose(afterstate);
    const __m256i views = _mm256_set_epi64x(
        static_cast<long long>(mirror(turned)), static_cast<long long>(mirror(afterstate)),
        static_cast<long long>(turned), static_cast<long long>(afterstate));
    // Lines 0 1 and 3 2 of each view, then lines 1 2 and 2 1.
    const __m256i outer = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 10, 11, 14, 15, 12, 13));
    const __m256i inner = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(2, 3, 4, 5, 4, 5, 2, 3, 10, 11, 12, 13, 12, 13, 10, 11));
    const EightValues sums = gather_two_tuples(weights, _mm256_shuffle_epi8(views, outer)) +
                             gather_two_tuples(weights + std::size_t{2} * weights_per_tuple,
                                               _mm256_shuffle_epi8(views, inner));
    EightValues folded = sums + __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    folded += __builtin_shufflevector(folded, folded, 2, 3, 0, 1, 6, 7, 4, 5);
    return (folded[0] + folded[1]) * points_per_weight;
}
#endif

} // namespace

const Network& Network::built_in() {
    static const Network network(embedded_network(), Code::fastest);
    return network;
}

// One spare weight keeps the last gather inside the table.
Network::Network(std::span<const unsigned char> weights_file, [[maybe_unused]] Code code)
    : weights_(weight_count + 1), evaluate_(evaluate_portably) {
    assert(weights_file.size() == 2 * weight_count);
    for (std::size_t index = 0; index < weight_count; ++index)
        weights_[index] = stored_weight(weights_file.data(), index);
#ifdef NETWORK_HAS_AVX2
    if (code == Code::fastest && __builtin_cpu_supports("avx2")) evaluate_ = evaluate_with_avx2;
#endif
}

} // namespace engine
