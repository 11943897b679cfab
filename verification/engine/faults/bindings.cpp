#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include "faults/detection.h"

namespace nb = nanobind;

namespace mascon {

// The recorded engine must get no new bits while one of these objects refers to it.
void bind_faults(nb::module_ &module) {
    using faults::Detection;
    using faults::Replay;
    using Bits = const std::vector<Bit> &;
    nb::class_<Detection>(module, "Detection")
        .def(
            "__init__",
            [](Detection *self, const Engine &run, Bits errors, Bits outputs, Bit start) {
                new (self) Detection(run.recording(), errors, outputs, start);
            },
            nb::keep_alive<1, 2>())
        .def_prop_ro("engine", &Detection::engine)
        .def("add_known", &Detection::add_known)
        .def("add_unknown", &Detection::add_unknown);
    nb::class_<Replay>(module, "Replay")
        .def(
            "__init__",
            [](Replay *self, const Engine &run, Bits errors) {
                new (self) Replay(run.recording(), errors);
            },
            nb::keep_alive<1, 2>())
        .def_prop_ro("engine", &Replay::engine)
        .def("detects", &Replay::detects);
}

} // namespace mascon
