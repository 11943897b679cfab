// mascon_tvla._kernel: checks the arrays' shapes and hands them to the loops.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "dispatch.h"
#include "statistics.h"

namespace nb = nanobind;

namespace mascon {
namespace {

using std::size_t;

template <class T, size_t Rank>
using Array = nb::ndarray<T, nb::ndim<Rank>, nb::c_contig, nb::device::cpu>;
using Traces = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;
using Extremes = nb::ndarray<nb::shape<2, -1>, nb::c_contig, nb::device::cpu>;
using Rows = Array<const std::int64_t, 1>;
using Line = Array<const double, 1>;
using Table = Array<const double, 2>;
using Sums = Array<double, 2>;
using Keys = Array<const std::uint64_t, 1>;
using Prints = Array<std::uint64_t, 1>;

void require(bool condition, const char *message) {
    if (!condition)
        throw std::invalid_argument(message);
}

Sample sample_type(const Traces &traces) {
    const std::pair<nb::dlpack::dtype, Sample> types[] = {
        {nb::dtype<std::int8_t>(), Sample::i8},   {nb::dtype<std::uint8_t>(), Sample::u8},
        {nb::dtype<std::int16_t>(), Sample::i16}, {nb::dtype<std::uint16_t>(), Sample::u16},
        {nb::dtype<std::int32_t>(), Sample::i32}, {nb::dtype<std::uint32_t>(), Sample::u32},
        {nb::dtype<float>(), Sample::f32},        {nb::dtype<double>(), Sample::f64}};
    for (const auto &[dtype, type] : types)
        if (traces.dtype() == dtype)
            return type;
    throw std::invalid_argument("unsupported sample type");
}

Batch batch_of(const Traces &traces, const Rows &rows, const Line &per_sample) {
    const size_t width = traces.shape(1);
    require(width == 1 || traces.stride(1) == 1, "each trace must be contiguous");
    require(per_sample.size() == width, "the traces have another width");
    const auto exists = [&](std::int64_t row) {
        return static_cast<size_t>(row) < traces.shape(0);
    };
    require(std::all_of(rows.data(), rows.data() + rows.size(), exists), "no such trace");
    return {traces.data(), sample_type(traces), traces.stride(0), width, rows.data(), rows.size()};
}

void require_pairs(const Sums &pairs, size_t width) {
    require(pairs.shape(0) == pair_sums && pairs.shape(1) == pair_count(width), "bad pair sums");
}

PairSums pair_sums_of(double count, const Table &powers, const Sums &pairs) {
    const size_t width = powers.shape(1);
    require(powers.shape(0) >= 2, "bad power sums");
    require_pairs(pairs, width);
    return {count, width, powers.data(), powers.data() + width, pairs.data()};
}

size_t powers_of(const Sums &sums, const Line &pivot) {
    const size_t powers = sums.shape(0);
    require(powers % 2 == 0 && powers >= 2 && powers <= 8 && sums.shape(1) == pivot.size(),
            "bad power sums");
    return powers;
}

Survey survey_of(const Traces &traces, const Keys &keys, const Prints &prints,
                 const Extremes &extremes) {
    const size_t bytes = traces.shape(1) * traces.itemsize();
    require(keys.nbytes() >= bytes && prints.size() == traces.shape(0) &&
                extremes.dtype() == traces.dtype() && extremes.shape(1) == traces.shape(1),
            "bad survey");
    return {keys.data(), prints.data(), extremes.data(),
            static_cast<char *>(extremes.data()) + bytes};
}

void add_powers(const Runner &runner, const Traces &traces, const Rows &rows, const Line &pivot,
                const Sums &sums, const Keys &keys, const Prints &prints,
                const Extremes &extremes) {
    runner.add_powers(batch_of(traces, rows, pivot), pivot.data(), sums.data(),
                      powers_of(sums, pivot), survey_of(traces, keys, prints, extremes));
}

void add_kinds(const Runner &runner, const Traces &traces, const Rows &rows, const Rows &edges,
               const Table &weights, const Line &pivot0, const Sums &sums0, const Line &pivot1,
               const Sums &sums1, const Sums &contrasts, const Keys &keys, const Prints &prints,
               const Extremes &extremes) {
    const size_t powers = powers_of(sums0, pivot0), width = pivot0.size();
    require(powers_of(sums1, pivot1) == powers && pivot1.size() == width, "unequal groups");
    require(edges.size() == kind_count + 1 && edges(0) == 0 &&
                std::is_sorted(edges.data(), edges.data() + edges.size()) &&
                static_cast<size_t>(edges(kind_count)) == rows.size(),
            "bad edges");
    require(weights.shape(0) == kind_count && weights.shape(1) == contrast_count &&
                contrasts.shape(0) == contrast_count && contrasts.shape(1) == width,
            "bad contrasts");
    const Kinds kinds = {edges.data(),
                         weights.data(),
                         {pivot0.data(), pivot1.data()},
                         {sums0.data(), sums1.data()},
                         contrasts.data()};
    runner.add_kinds(batch_of(traces, rows, pivot0), kinds, powers,
                     survey_of(traces, keys, prints, extremes));
}

FirstSums first_sums_of(double count, const Line &pivot, const Sums &sums, size_t width) {
    require(powers_of(sums, pivot) >= 2 && pivot.size() == width, "unequal widths");
    return {count, pivot.data(), sums.data(), sums.data() + width};
}

void pool_group_sums(double count0, const Line &pivot0, const Sums &sums0, double count1,
                     const Line &pivot1, const Sums &sums1, const Array<double, 1> &mean,
                     const Array<double, 1> &spread, const Array<double, 1> &within) {
    const size_t width = mean.size();
    require(spread.size() == width && within.size() == width, "unequal widths");
    pool_groups(first_sums_of(count0, pivot0, sums0, width),
                first_sums_of(count1, pivot1, sums1, width), width, mean.data(), spread.data(),
                within.data());
}

void add_pairs(const Runner &runner, const Traces &traces, const Rows &rows, const Line &pivot,
               const Sums &pairs) {
    require_pairs(pairs, pivot.size());
    runner.add_pairs(batch_of(traces, rows, pivot), pivot.data(), pairs.data());
}

void add_histogram(const Runner &runner, const Traces &traces, const Rows &rows, const Line &scale,
                   const Array<std::int64_t, 2> &bins) {
    require(bins.shape(0) == scale.size() && bins.shape(1) == histogram_bins, "bad histogram");
    runner.add_histogram(batch_of(traces, rows, scale), scale.data(), bins.data());
}

void move_pair_sums(double count, const Table &powers, const Sums &pairs, const Line &step) {
    require(step.size() == powers.shape(1), "the step has another width");
    move_pairs(pair_sums_of(count, powers, pairs), step.data());
}

double pair_sums_t(double count0, const Table &powers0, const Sums &pairs0, double count1,
                   const Table &powers1, const Sums &pairs1, const Array<double, 1> &t) {
    require(powers0.shape(1) == powers1.shape(1) && t.size() == pairs0.shape(1), "unequal widths");
    return pair_t(pair_sums_of(count0, powers0, pairs0), pair_sums_of(count1, powers1, pairs1),
                  t.data());
}

double first_sums_t(double count0, const Line &pivot0, const Sums &sums0, double count1,
                    const Line &pivot1, const Sums &sums1, const Array<double, 1> &t) {
    return first_order_t(first_sums_of(count0, pivot0, sums0, t.size()),
                         first_sums_of(count1, pivot1, sums1, t.size()), t.size(), t.data());
}

double welch_t(double count0, const Table &moments0, double count1, const Table &moments1,
               const Array<double, 1> &t) {
    const size_t width = t.size();
    require(moments0.shape(0) == 2 && moments0.shape(1) == width && moments1.shape(0) == 2 &&
                moments1.shape(1) == width,
            "unequal widths");
    Welch welch(count0, count1);
    for (size_t i = 0; i < width; ++i)
        t(i) = welch({moments0(0, i), moments0(1, i)}, {moments1(0, i), moments1(1, i)});
    return welch.freedom();
}

} // namespace
} // namespace mascon

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind's own signature
NB_MODULE(_kernel, module) {
    using namespace mascon;
    const nb::call_guard<nb::gil_scoped_release> unlocked;
    // A converted copy would take the results in place of the caller's array.
    const auto exact = [](const char *name) { return nb::arg(name).noconvert(); };

    module.attr("HISTOGRAM_BINS") = histogram_bins;
    module.def("instruction_sets", instruction_sets);
    nb::class_<Runner>(module, "Runner")
        .def(nb::init<const std::string &, size_t>())
        .def("add_powers", add_powers, exact("traces"), exact("rows"), exact("pivot"),
             exact("sums"), exact("keys"), exact("prints"), exact("extremes"), unlocked)
        .def("add_kinds", add_kinds, exact("traces"), exact("rows"), exact("edges"),
             exact("weights"), exact("pivot0"), exact("sums0"), exact("pivot1"), exact("sums1"),
             exact("contrasts"), exact("keys"), exact("prints"), exact("extremes"), unlocked)
        .def("add_pairs", add_pairs, exact("traces"), exact("rows"), exact("pivot"), exact("pairs"),
             unlocked)
        .def("add_histogram", add_histogram, exact("traces"), exact("rows"), exact("scale"),
             exact("bins"), unlocked);
    module.def("pool_groups", pool_group_sums, nb::arg("count0"), exact("pivot0"), exact("sums0"),
               nb::arg("count1"), exact("pivot1"), exact("sums1"), exact("mean"), exact("spread"),
               exact("within"), unlocked);
    module.def("first_order_t", first_sums_t, nb::arg("count0"), exact("pivot0"), exact("sums0"),
               nb::arg("count1"), exact("pivot1"), exact("sums1"), exact("t"), unlocked);
    module.def("move_pairs", move_pair_sums, nb::arg("count"), exact("powers"), exact("pairs"),
               exact("step"), unlocked);
    module.def("pair_t", pair_sums_t, nb::arg("count0"), exact("powers0"), exact("pairs0"),
               nb::arg("count1"), exact("powers1"), exact("pairs1"), exact("t"), unlocked);
    module.def("welch_t", welch_t, nb::arg("count0"), exact("moments0"), nb::arg("count1"),
               exact("moments1"), exact("t"), unlocked);
}
