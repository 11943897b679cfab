#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "search.h"

namespace nb = nanobind;
using namespace mascon::gen;
using Numbers = std::vector<int>;
using Drives = std::vector<Drive>;

// The arguments are in the order of the fields; mascon_gen/_scheduler.pyi names them.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it
NB_MODULE(_scheduler, module) {
    module.attr("FIRST_SLOT") = FIRST_SLOT;
    module.attr("FIRST_CELL") = FIRST_CELL;
    module.attr("PLACES") = PLACES;
    nb::enum_<Width>(module, "NativeWidth")
        .value("USUAL", Width::USUAL)
        .value("ONE_BIT", Width::ONE_BIT);
    nb::class_<Encoding>(module, "NativeEncoding")
        .def(nb::init<uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, std::array<int, PORTS>>());
    nb::class_<Step>(module, "NativeStep")
        .def(nb::init<Taint, Taint, Taint, Taint, Taint, Drives, Drives, Drives, int, Encoding,
                      bool, bool, bool, bool, bool, bool, bool, bool>());
    nb::class_<Value>(module, "NativeValue")
        .def(nb::init<Numbers, int, int, int, int, bool, Taint, int, Numbers,
                      std::vector<std::pair<int, int>>>());
    nb::class_<Operation>(module, "NativeOperation")
        .def(nb::init<std::vector<std::array<int, 3>>, Numbers, Numbers, int, int, bool>());
    nb::class_<Clear>(module, "NativeClear").def(nb::init<int, int, bool>());
    nb::class_<Block>(module, "NativeBlock")
        .def(nb::init<std::vector<Value>, std::vector<Operation>, std::vector<Clear>, Numbers, int,
                      uint32_t, Numbers, bool>());
    nb::class_<Settings>(module, "NativeSettings").def(nb::init<int, int, int, int, int, int>());
    nb::class_<Rules>(module, "NativeRules")
        .def(nb::init<bool, bool, bool, bool, bool, Numbers, std::vector<Registers>,
                      std::vector<Registers>, Registers, Registers, Width>());
    nb::class_<Instruction>(module, "NativeInstruction")
        .def(nb::init<int, int, int, int>())
        .def_ro("step", &Instruction::step)
        .def_ro("target", &Instruction::target)
        .def_ro("other_target", &Instruction::other_target)
        .def_ro("first", &Instruction::first)
        .def_ro("second", &Instruction::second)
        .def_ro("operation", &Instruction::operation)
        .def_ro("from_slot", &Instruction::from_slot);
    nb::class_<State>(module, "NativeState")
        .def(nb::init<>())
        .def(nb::init<const State &>())
        .def_rw("holds", &State::holds)
        .def_rw("stored", &State::stored)
        .def_rw("operand", &State::operand);
    nb::class_<Pipeline>(module, "NativePipeline")
        .def("__init__",
             [](Pipeline *self, Oracle::SliceRule rule, bool always_wide, Rules rules) {
                 new (self) Pipeline(Oracle(std::move(rule), always_wide), std::move(rules));
             })
        .def("add_taint",
             [](Pipeline &self, std::vector<Source> sources) {
                 return self.oracle.add(std::move(sources));
             })
        .def("add_step",
             [](Pipeline &self, const Step &step) {
                 self.steps.push_back(step);
                 return self.steps.size() - 1;
             })
        .def("cycles", [](const Pipeline &self, int last,
                          int step) { return self.cycles(last, self.steps.at(step)); })
        .def("allows",
             [](Pipeline &self, Taint one, Taint other) { return self.oracle.allows(one, other); })
        .def("run", &Pipeline::run)
        .def("aged", &Pipeline::aged)
        .def("schedule", &schedule);
}
