#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "replay.h"

namespace nb = nanobind;
using namespace nb::literals;
using namespace mascon::tracer;

namespace {

template <typename T, typename Shape>
using Array = nb::ndarray<T, Shape, nb::c_contig, nb::device::cpu>;
using Triples = Array<const uint32_t, nb::shape<-1, 3>>;

template <typename Row, typename First> std::vector<Row> rows_of(const Triples &table) {
    std::vector<Row> rows;
    rows.reserve(table.shape(0));
    for (size_t row = 0; row < table.shape(0); ++row)
        rows.push_back({static_cast<First>(table(row, 0)), table(row, 1), table(row, 2)});
    return rows;
}

void construct(Replay *self, const Triples &operations, const Triples &terms, size_t inputs,
               size_t samples) {
    new (self)
        Replay(rows_of<Operation, Op>(operations), rows_of<Term, uint32_t>(terms), inputs, samples);
}

void traces(const Replay &replay, const Array<const uint32_t, nb::ndim<2>> &inputs,
            const Array<int16_t, nb::ndim<2>> &out) {
    if (inputs.shape(1) != replay.inputs() || out.shape(1) != replay.samples() ||
        out.shape(0) != inputs.shape(0))
        throw nb::value_error("the arrays do not fit the program");
    const nb::gil_scoped_release unlocked;
    replay.traces(inputs.data(), inputs.shape(0), out.data());
}

void values(const Replay &replay, const Array<const uint32_t, nb::ndim<1>> &inputs,
            const Array<uint32_t, nb::ndim<1>> &out) {
    if (inputs.shape(0) != replay.inputs() || out.shape(0) != replay.size())
        throw nb::value_error("the arrays do not fit the program");
    replay.values(inputs.data(), out.data());
}

} // namespace

NB_MODULE(_tracer, module) { // NOLINT(performance-unnecessary-value-param)
    nb::class_<Replay>(module, "Replay")
        .def("__init__", construct, "operations"_a, "terms"_a, "inputs"_a, "samples"_a)
        .def("traces", traces, "inputs"_a, "out"_a.noconvert())
        .def("values", values, "inputs"_a, "out"_a.noconvert());
}
