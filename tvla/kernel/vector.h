// A vector of doubles as wide as the compiler's flags allow, and loads that widen samples to it.
// Everything has internal linkage: each instruction set must keep its own copy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace mascon {
namespace {

#if defined(__AVX512F__)
constexpr std::size_t lanes = 8;
#elif defined(__AVX2__)
constexpr std::size_t lanes = 4;
#else
constexpr std::size_t lanes = 2;
#endif

using Vector = double __attribute__((vector_size(lanes * sizeof(double))));

template <class V> V read(const void *from) {
    V value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class V> void add_to(double *to, V value) {
    value += read<V>(to);
    std::memcpy(to, &value, sizeof value);
}

template <class T> Vector load(const T *from) {
    Vector value;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane)
        value[lane] = static_cast<double>(from[lane]);
    return value;
}

inline Vector load(const double *from) {
    return read<Vector>(from);
}

// Compilers widen narrow integers lane by lane unless they are told the instructions.
#if defined(__AVX512F__)
// The unmasked forms start from an undefined vector, which GCC 12 warns about.
constexpr __mmask8 all_lanes = 0xff;

inline Vector widen(__m256i words) {
    return _mm512_maskz_cvtepi32_pd(all_lanes, words);
}
inline Vector load(const std::int8_t *from) {
    return widen(_mm256_cvtepi8_epi32(_mm_loadu_si64(from)));
}
inline Vector load(const std::uint8_t *from) {
    return widen(_mm256_cvtepu8_epi32(_mm_loadu_si64(from)));
}
inline Vector load(const std::int16_t *from) {
    return widen(_mm256_cvtepi16_epi32(read<__m128i>(from)));
}
inline Vector load(const std::uint16_t *from) {
    return widen(_mm256_cvtepu16_epi32(read<__m128i>(from)));
}
inline Vector load(const std::int32_t *from) {
    return widen(read<__m256i>(from));
}
inline Vector load(const float *from) {
    return _mm512_maskz_cvtps_pd(all_lanes, _mm256_loadu_ps(from));
}
#elif defined(__AVX2__)
inline Vector load(const std::int8_t *from) {
    return _mm256_cvtepi32_pd(_mm_cvtepi8_epi32(_mm_cvtsi32_si128(read<int>(from))));
}
inline Vector load(const std::uint8_t *from) {
    return _mm256_cvtepi32_pd(_mm_cvtepu8_epi32(_mm_cvtsi32_si128(read<int>(from))));
}
inline Vector load(const std::int16_t *from) {
    return _mm256_cvtepi32_pd(_mm_cvtepi16_epi32(_mm_loadu_si64(from)));
}
inline Vector load(const std::uint16_t *from) {
    return _mm256_cvtepi32_pd(_mm_cvtepu16_epi32(_mm_loadu_si64(from)));
}
inline Vector load(const std::int32_t *from) {
    return _mm256_cvtepi32_pd(read<__m128i>(from));
}
inline Vector load(const float *from) {
    return _mm256_cvtps_pd(_mm_loadu_ps(from));
}
#endif

// A whole vector, or one sample where a row ends.
template <class V, class T> V load_as(const T *from) {
    if constexpr (std::is_same_v<V, double>)
        return static_cast<double>(*from);
    else
        return load(from);
}

} // namespace
} // namespace mascon
