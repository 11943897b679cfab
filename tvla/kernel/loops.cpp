// Compiled once for each instruction set. It calls no inline function of the standard library,
// because the linker would keep one copy for all sets.
#include "loops.h"
#include "narrow.h"
#include "survey.h"
#include "vector.h"

namespace mascon {
namespace {

using std::size_t;

constexpr size_t cache_line = 64;

constexpr size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

template <class T> const T *row(const Batch &batch, size_t index) {
    return static_cast<const T *>(batch.data) + batch.rows[index] * batch.stride;
}

template <class Function> void with_sample_type(Sample type, Function function) {
    switch (type) {
    // NOLINTNEXTLINE(bugprone-branch-clone): the branches differ in the type
    case Sample::i8:
        return function(std::int8_t{});
    case Sample::u8:
        return function(std::uint8_t{});
    case Sample::i16:
        return function(std::int16_t{});
    case Sample::u16:
        return function(std::uint16_t{});
    case Sample::i32:
        return function(std::int32_t{});
    case Sample::u32:
        return function(std::uint32_t{});
    case Sample::f32:
        return function(float{});
    case Sample::f64:
        return function(double{});
    }
}

// Powers. A tile of traces is summed in registers, so the sums in memory are touched rarely.

constexpr size_t block_columns = 8192; // keeps a block's sums in the second-level cache

template <size_t Powers, class V> void add_sample(V (&sum)[Powers], V x) {
    sum[0] += x;
    const V square = x * x;
    sum[1] += square;
    if constexpr (Powers >= 4) {
        const V cube = square * x;
        sum[2] += cube;
        sum[3] += square * square;
        if constexpr (Powers >= 6) {
            sum[4] += cube * square;
            sum[5] += cube * cube;
        }
        if constexpr (Powers >= 8) {
            const V fourth = square * square;
            sum[6] += fourth * cube;
            sum[7] += fourth * fourth;
        }
    }
}

// `Count` vectors side by side, to hide the latency of the additions.
template <size_t Powers, class V, size_t Count, class T>
void add_tile(const T *const *tile, size_t height, size_t column, const double *pivot, double *sums,
              size_t width) {
    constexpr size_t step = std::is_same_v<V, double> ? 1 : lanes;
    V centre[Count];
    V sum[Count][Powers] = {};
#pragma GCC unroll 4
    for (size_t v = 0; v < Count; ++v)
        centre[v] = read<V>(pivot + column + v * step);
    for (size_t r = 0; r < height; ++r) {
        const T *samples = tile[r] + column;
        __builtin_prefetch(tile[r + tile_rows] + column, 0, 2);
#pragma GCC unroll 4
        for (size_t v = 0; v < Count; ++v)
            add_sample(sum[v], load_as<V>(samples + v * step) - centre[v]);
    }
#pragma GCC unroll 8
    for (size_t p = 0; p < Powers; ++p)
#pragma GCC unroll 4
        for (size_t v = 0; v < Count; ++v)
            add_to(sums + p * width + column + v * step, sum[v][p]);
}

template <size_t Powers, class T>
void add_block(const Batch &batch, Range columns, const double *pivot, double *sums,
               const Survey &survey) {
    constexpr size_t registers = lanes == 8 ? 32 : 16;
    constexpr size_t count = Powers == 2 ? 4 : (2 * Powers + 4 <= registers ? 2 : 1);
    for (size_t first = 0; first < batch.count; first += tile_rows) {
        const size_t height = smaller(tile_rows, batch.count - first);
        const T *tile[2 * tile_rows]; // this tile, and the next one to prefetch
        for (size_t r = 0; r < 2 * tile_rows; ++r)
            tile[r] = row<T>(batch, smaller(first + r, batch.count - 1));
        survey_tile(tile, batch.rows + first, height, columns, survey);
        size_t column = columns.begin;
        for (; column + count * lanes <= columns.end; column += count * lanes)
            add_tile<Powers, Vector, count>(tile, height, column, pivot, sums, batch.width);
        for (; column < columns.end; ++column)
            add_tile<Powers, double, 1>(tile, height, column, pivot, sums, batch.width);
    }
}

Batch rows_of(Batch batch, size_t first, size_t count) {
    batch.rows += first;
    batch.count = count;
    return batch;
}

// Order 1. The last few traces and columns, and other types of sample, go the general way.
template <class T>
void add_first_order(const Batch &batch, Range columns, const double *pivot, double *sums,
                     const Survey &survey) {
    size_t done = 0;
#ifdef __AVX2__
    if constexpr (sizeof(T) <= 2) {
        const size_t count = (columns.end - columns.begin) / narrow_lanes;
        const Range whole = {columns.begin, columns.begin + count * narrow_lanes};
        NarrowSums narrow[block_columns / narrow_lanes];
        while (const size_t height =
                   smaller(stretch_rows, (batch.count - done) / sweep_rows * sweep_rows)) {
            const T *traces[stretch_rows + tile_rows]; // with some to prefetch
            for (size_t r = 0; r < stretch_rows + tile_rows; ++r)
                traces[r] = row<T>(batch, smaller(done + r, batch.count - 1));
            for (size_t i = 0; i < count; ++i) {
                const Shorts first = load_shorts(traces[0] + whole.begin + i * narrow_lanes);
                narrow[i] = {first, first, {}};
            }
            for (size_t r = 0; r < height; r += sweep_rows)
                sweep(traces + r, batch.rows + done + r, whole, survey, narrow);
            for (size_t i = 0, at = whole.begin; i < count; ++i, at += narrow_lanes)
                if (!flush<T>(narrow[i], height, at, survey, pivot, sums, batch.width))
                    add_tile<2, Vector, narrow_lanes / lanes>(traces, height, at, pivot, sums,
                                                              batch.width);
            add_block<2, T>(rows_of(batch, done, height), {whole.end, columns.end}, pivot, sums,
                            survey);
            done += height;
        }
    }
#endif
    add_block<2, T>(rows_of(batch, done, batch.count - done), columns, pivot, sums, survey);
}

void add_powers(const Batch &batch, Range columns, const double *pivot, double *sums, size_t powers,
                const Survey &survey) {
    with_sample_type(batch.type, [&](auto sample) {
        using T = decltype(sample);
        constexpr decltype(&add_block<2, T>) by_order[] = {add_first_order<T>, add_block<4, T>,
                                                           add_block<6, T>, add_block<8, T>};
        for (size_t begin = columns.begin; begin < columns.end; begin += block_columns)
            by_order[powers / 2 - 1](batch, {begin, smaller(begin + block_columns, columns.end)},
                                     pivot, sums, survey);
    });
}

// What a kind adds to the sums of the first power is its total, and the contrasts weigh those.
void add_kinds_block(const Batch &batch, Range block, const Kinds &kinds, size_t powers,
                     const Survey &survey) {
    const size_t width = block.end - block.begin;
    // Any centre gives the same contrasts. The pivot of a group with traces keeps them accurate.
    const double *centre = kinds.pivots[kinds.edges[kind_count / 2] > 0 ? 0 : 1] + block.begin;
    double totals[block_columns];
    for (size_t kind = 0; kind < kind_count; ++kind) {
        const auto first = static_cast<size_t>(kinds.edges[kind]);
        const size_t count = static_cast<size_t>(kinds.edges[kind + 1]) - first;
        if (count == 0)
            continue;
        const size_t group = kind / (kind_count / 2);
        const double *pivot = kinds.pivots[group] + block.begin;
        const double *sums = kinds.sums[group] + block.begin;
        for (size_t i = 0; i < width; ++i)
            totals[i] = (pivot[i] - centre[i]) * static_cast<double>(count) - sums[i];
        add_powers(rows_of(batch, first, count), block, kinds.pivots[group], kinds.sums[group],
                   powers, survey);
        for (size_t contrast = 0; contrast < contrast_count; ++contrast) {
            const double weight = kinds.weights[kind * contrast_count + contrast];
            double *to = kinds.contrasts + contrast * batch.width + block.begin;
            size_t i = 0;
            for (; i + lanes <= width; i += lanes)
                add_to(to + i, weight * (load(totals + i) + load(sums + i)));
            for (; i < width; ++i)
                to[i] += weight * (totals[i] + sums[i]);
        }
    }
}

void add_kinds(const Batch &batch, Range columns, const Kinds &kinds, size_t powers,
               const Survey &survey) {
    for (size_t begin = columns.begin; begin < columns.end; begin += block_columns)
        add_kinds_block(batch, {begin, smaller(begin + block_columns, columns.end)}, kinds, powers,
                        survey);
}

// Pairs. Traces are widened once into panels of `lanes` columns; all four sums of a tile of pairs
// then come from the same loads.

struct PanelRow {
    Vector value, square;
};

constexpr size_t tile_height = lanes == 8 ? 4 : 2; // as many sums as fit in half the registers

template <class T>
void pack(const Batch &batch, size_t first, size_t depth, const double *pivot, PanelRow *panels) {
    for (size_t k = 0; k < depth; ++k) {
        const T *samples = row<T>(batch, first + k);
        PanelRow *to = panels + k;
        size_t column = 0;
        for (; column + lanes <= batch.width; column += lanes, to += pair_depth) {
            const Vector value = load(samples + column) - load(pivot + column);
            *to = {value, value * value};
        }
        Vector rest = {};
        for (size_t lane = 0; column + lane < batch.width; ++lane)
            rest[lane] = static_cast<double>(samples[column + lane]) - pivot[column + lane];
        *to = {rest, rest * rest};
    }
}

// Adds the pairs (i .. i + tile_height, j .. j + lanes).
void add_pair_tile(const PanelRow *panels, size_t depth, size_t i, size_t j, size_t width,
                   double *sums) {
    const auto *left =
        reinterpret_cast<const double *>(panels + i / lanes * pair_depth) + i % lanes;
    const PanelRow *right = panels + j / lanes * pair_depth;
    Vector sum[tile_height][pair_sums] = {};
    for (size_t k = 0; k < depth; ++k, left += 2 * lanes) {
        const PanelRow b = right[k];
#pragma GCC unroll 4
        for (size_t r = 0; r < tile_height; ++r) {
            sum[r][ab] += left[r] * b.value;
            sum[r][abb] += left[r] * b.square;
            sum[r][aab] += left[lanes + r] * b.value;
            sum[r][aabb] += left[lanes + r] * b.square;
        }
    }
    const bool whole = i + tile_height <= j && j + lanes <= width;
#pragma GCC unroll 4
    for (size_t r = 0; r < tile_height; ++r)
#pragma GCC unroll 4
        for (size_t kind = 0; kind < pair_sums; ++kind) {
            double *to = sums + kind * pair_count(width);
            const Vector value = sum[r][kind];
            if (whole)
                add_to(to + pair_index(width, i + r, j), value);
            else
                for (size_t lane = 0; lane < lanes && j + lane < width; ++lane)
                    if (i + r < j + lane)
                        to[pair_index(width, i + r, j + lane)] += value[lane];
        }
}

void add_pairs(const Batch &batch, size_t part, size_t parts, const double *pivot, double *sums,
               double *scratch) {
    const size_t misalignment = reinterpret_cast<std::uintptr_t>(scratch) % cache_line;
    auto *panels =
        reinterpret_cast<PanelRow *>(scratch + (cache_line - misalignment) / sizeof(double));
    for (size_t first = 0; first < batch.count; first += pair_depth) {
        const size_t depth = smaller(pair_depth, batch.count - first);
        with_sample_type(batch.type, [&](auto sample) {
            pack<decltype(sample)>(batch, first, depth, pivot, panels);
        });
        for (size_t top = part * lanes; top < batch.width; top += parts * lanes)
            for (size_t j = top; j < batch.width; j += lanes)
                for (size_t i = top; i < top + lanes; i += tile_height)
                    add_pair_tile(panels, depth, i, j, batch.width, sums);
    }
}

// Histograms, a few columns at a time so that their bins stay in the first-level cache.

constexpr size_t histogram_columns = 32;

void add_histogram(const Batch &batch, Range columns, const double *scale, std::int64_t *bins) {
    with_sample_type(batch.type, [&](auto sample) {
        using T = decltype(sample);
        for (size_t begin = columns.begin; begin < columns.end; begin += histogram_columns) {
            const size_t end = smaller(begin + histogram_columns, columns.end);
            for (size_t r = 0; r < batch.count; ++r) {
                const T *samples = row<T>(batch, r);
                __builtin_prefetch(row<T>(batch, smaller(r + tile_rows, batch.count - 1)) + begin);
                for (size_t i = begin; i < end; ++i) {
                    const double scaled = static_cast<double>(samples[i]) * scale[i];
                    const auto bin = static_cast<std::int64_t>(__builtin_floor(scaled));
                    ++bins[i * histogram_bins + static_cast<size_t>(bin) % histogram_bins];
                }
            }
        }
    });
}

} // namespace

const Loops MASCON_LOOPS = {add_powers, add_kinds, add_pairs, add_histogram};

} // namespace mascon
