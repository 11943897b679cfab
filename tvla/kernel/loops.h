// The inner loops, as one table for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mascon {

enum class Sample : std::uint8_t { i8, u8, i16, u16, i32, u32, f32, f64 };

// Some rows of a matrix of traces. Each row is contiguous.
struct Batch {
    const void *data;
    Sample type;
    std::ptrdiff_t stride; // in samples
    std::size_t width;
    const std::int64_t *rows;
    std::size_t count;
};

// What the checks on the measurement need of a batch, taken while its traces are in the cache.
struct Survey {
    // A trace's fingerprint is the NH hash of its bytes (Black et al., CRYPTO 1999): the sum, over
    // its 8-byte words, of the product of their halves after a key is added to each.
    const std::uint64_t *keys;
    std::uint64_t *prints; // added to, for each row of the matrix
    void *low, *high;      // widened to each sample's extremes, in the type of the samples
};

// A batch whose rows are sorted into kinds. The first half of the kinds is group 0.
constexpr std::size_t kind_count = 8, contrast_count = 3;

struct Kinds {
    const std::int64_t *edges; // kind k is the rows from edges[k] to before edges[k + 1]
    const double *weights;     // [kind][contrast]; over all rows, a contrast's weights sum to 0
    const double *pivots[2];
    double *sums[2];
    double *contrasts; // [contrast][i] += weight * x[i]
};

struct Range {
    std::size_t begin, end;
};

constexpr std::size_t histogram_bins = 64;
constexpr std::size_t max_lanes = 8;
constexpr std::size_t tile_rows = 32; // traces that are summed in registers

// With a = x[i] - pivot[i] and b = x[j] - pivot[j], a pair i < j has four sums.
enum PairSum : std::uint8_t { ab, aab, abb, aabb, pair_sums };

// Traces that one pass over the pairs takes.
constexpr std::size_t pair_depth = 128;

// Static, so that the linker cannot hand an AVX-512 copy to the portable code.
static constexpr std::size_t pair_count(std::size_t width) {
    return width * (width - 1) / 2;
}

// Pairs are packed row by row: (0,1), (0,2), ... (1,2), ...
static constexpr std::size_t pair_index(std::size_t width, std::size_t i, std::size_t j) {
    return pair_count(width) - pair_count(width - i) + (j - i - 1);
}

static constexpr std::size_t pair_scratch_size(std::size_t width) {
    return 2 * pair_depth * (width + max_lanes) + max_lanes;
}

struct Loops {
    // sums[p - 1][i] += (x[i] - pivot[i])^p, for p = 1 to `powers` (2, 4, 6 or 8).
    void (*add_powers)(const Batch &, Range columns, const double *pivot, double *sums,
                       std::size_t powers, const Survey &);
    // The same for the group of each kind, and the contrasts too.
    void (*add_kinds)(const Batch &, Range columns, const Kinds &, std::size_t powers,
                      const Survey &);
    // Adds part `part` of `parts` of the pairs to sums[PairSum][pair].
    void (*add_pairs)(const Batch &, std::size_t part, std::size_t parts, const double *pivot,
                      double *sums, double *scratch);
    // ++bins[i][floor(x[i] * scale[i]) mod histogram_bins].
    void (*add_histogram)(const Batch &, Range columns, const double *scale, std::int64_t *bins);
};

extern const Loops portable_loops, avx2_loops, avx512_loops;

} // namespace mascon
