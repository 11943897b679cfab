// Order 1 on 8- and 16-bit samples, which is what scopes give. Integer instructions are exact and
// take four times as many samples as those on doubles. One loop does the sums and the survey, on
// so few traces at a time that it runs near the speed of the memory.
#pragma once

#include "loops.h"
#include "survey.h"
#include "vector.h"

namespace mascon {
namespace {

#ifdef __AVX2__
constexpr std::size_t narrow_lanes = 16;
constexpr std::size_t sweep_rows = 4;
// Within a range under 2^13, this many squares about its middle sum to less than 2^31.
constexpr std::size_t stretch_rows = 128;
constexpr short too_wide = -0x2000; // the bits of a range of 2^13 or more

using Shorts [[gnu::vector_size(32)]] = std::int16_t;
using Longs [[gnu::vector_size(32)]] = std::uint32_t;

// `narrow_lanes` columns of a stretch of traces. The sums of their values and squares wrap around.
// Half 0 has the columns 0 to 3 and 8 to 11, since that is how AVX2 interleaves.
struct NarrowSums {
    Shorts least, most;
    Longs powers[2][2];
};

// The multiply-add is signed, so unsigned 16-bit samples are lowered by this.
template <class T> constexpr int bias = std::is_same_v<T, std::uint16_t> ? 0x8000 : 0;

template <class T> using Narrow [[gnu::vector_size(narrow_lanes * sizeof(T))]] = T;

template <class T> Shorts load_shorts(const T *from) {
    if constexpr (sizeof(T) == 2)
        return read<Shorts>(from) ^ static_cast<short>(-bias<T>);
    else if constexpr (std::is_signed_v<T>)
        return reinterpret_cast<Shorts>(_mm256_cvtepi8_epi16(read<__m128i>(from)));
    else
        return reinterpret_cast<Shorts>(_mm256_cvtepu8_epi16(read<__m128i>(from)));
}

template <class T> void store_shorts(T *to, Shorts values) {
    const auto samples = __builtin_convertvector(values ^ static_cast<short>(-bias<T>), Narrow<T>);
    std::memcpy(to, &samples, sizeof samples);
}

template <class T> Halves load_halves(const void *from) {
    if constexpr (sizeof(T) == 2)
        return read<Halves>(from);
    else
        return reinterpret_cast<Halves>(_mm256_zextsi128_si256(read<__m128i>(from)));
}

inline Shorts lower(Shorts a, Shorts b) {
    return a < b ? a : b;
}

inline Shorts higher(Shorts a, Shorts b) {
    return a > b ? a : b;
}

// Adds `sweep_rows` traces and their fingerprints, and prefetches as many that follow in `traces`.
template <class T>
void sweep(const T *const *traces, const std::int64_t *rows, Range columns, const Survey &survey,
           NarrowSums *sums) {
    const T *from[2 * sweep_rows];
    std::memcpy(static_cast<void *>(from), static_cast<const void *>(traces), sizeof from);
    const auto *const keys = reinterpret_cast<const char *>(survey.keys);
    Words prints[sweep_rows] = {};
    // The memory is faster if it is asked for one trace after another, than for four side by side.
    std::size_t coming = sweep_rows, ahead = columns.begin;
    for (std::size_t at = columns.begin; at < columns.end; at += narrow_lanes, ++sums) {
        NarrowSums sum = *sums;
        const Halves key = load_halves<T>(keys + at * sizeof(T));
#pragma GCC unroll 2
        for (std::size_t r = 0; r < sweep_rows; r += 2) {
            __builtin_prefetch(from[coming] + ahead, 0, 2);
            if ((ahead += 2 * narrow_lanes) >= columns.end && coming + 1 < 2 * sweep_rows) {
                ++coming;
                ahead = columns.begin;
            }
            prints[r] += hashed(load_halves<T>(from[r] + at), key);
            prints[r + 1] += hashed(load_halves<T>(from[r + 1] + at), key);
            const Shorts first = load_shorts(from[r] + at), second = load_shorts(from[r + 1] + at);
            sum.least = lower(sum.least, lower(first, second));
            sum.most = higher(sum.most, higher(first, second));
            // Two traces are interleaved, so that one multiply-add sums both.
            const auto a = reinterpret_cast<__m256i>(first), b = reinterpret_cast<__m256i>(second);
            const __m256i both[] = {_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)};
            const __m256i ones = _mm256_set1_epi16(1);
#pragma GCC unroll 2
            for (std::size_t h = 0; h < 2; ++h) {
                sum.powers[0][h] += reinterpret_cast<Longs>(_mm256_madd_epi16(both[h], ones));
                sum.powers[1][h] += reinterpret_cast<Longs>(_mm256_madd_epi16(both[h], both[h]));
            }
        }
        *sums = sum;
    }
    const Words totals[] = {prints[0], prints[1], prints[2], prints[3]}; // lets them be registers
    add_prints(totals, rows, sweep_rows, survey);
}

// Widens the survey's extremes, and adds the sums of `count` traces, unless their range is too
// wide for 32 bits.
template <class T>
bool flush(const NarrowSums &narrow, std::uint32_t count, std::size_t column, const Survey &survey,
           const double *pivot, double *sums, std::size_t width) {
    T *const low = static_cast<T *>(survey.low) + column;
    T *const high = static_cast<T *>(survey.high) + column;
    store_shorts(low, lower(load_shorts(low), narrow.least));
    store_shorts(high, higher(load_shorts(high), narrow.most));
    using Unsigned [[gnu::vector_size(32)]] = std::uint16_t;
    const auto range =
        reinterpret_cast<Unsigned>(narrow.most) - reinterpret_cast<Unsigned>(narrow.least);
    if (!_mm256_testz_si256(reinterpret_cast<__m256i>(range), _mm256_set1_epi16(too_wide)))
        return false;

    // Sums about the middle of the range are small, so whatever wrapped around cancels.
    const auto middle =
        reinterpret_cast<__m256i>(narrow.least + reinterpret_cast<Shorts>(range >> 1));
    std::int32_t middles[narrow_lanes], about_middle[2][narrow_lanes];
#pragma GCC unroll 2
    for (std::size_t h = 0; h < 2; ++h) {
        const auto ordered = [&](const Longs(&halves)[2]) {
            const auto a = reinterpret_cast<__m256i>(halves[0]);
            const auto b = reinterpret_cast<__m256i>(halves[1]);
            return reinterpret_cast<Longs>(h ? _mm256_permute2x128_si256(a, b, 0x31)
                                             : _mm256_permute2x128_si256(a, b, 0x20));
        };
        const auto base = reinterpret_cast<Longs>(_mm256_cvtepi16_epi32(
            h ? _mm256_extracti128_si256(middle, 1) : _mm256_castsi256_si128(middle)));
        const Longs values = ordered(narrow.powers[0]), first = values - base * count;
        const Longs second = ordered(narrow.powers[1]) - base * (values + first);
        const Longs unbiased = base + bias<T>;
        std::memcpy(middles + h * narrow_lanes / 2, &unbiased, sizeof unbiased);
        std::memcpy(about_middle[0] + h * narrow_lanes / 2, &first, sizeof first);
        std::memcpy(about_middle[1] + h * narrow_lanes / 2, &second, sizeof second);
    }
    // From there to sums about the pivot.
#pragma GCC unroll 4
    for (std::size_t at = 0; at < narrow_lanes; at += lanes) {
        const Vector step = load(middles + at) - load(pivot + column + at);
        const Vector before = load(about_middle[0] + at);
        const Vector after = before + step * static_cast<double>(count);
        add_to(sums + column + at, after);
        add_to(sums + width + column + at, load(about_middle[1] + at) + step * (before + after));
    }
    return true;
}
#endif

} // namespace
} // namespace mascon
