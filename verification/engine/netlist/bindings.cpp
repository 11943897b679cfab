#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/unordered_map.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "netlist/simulator.h"
#include "netlist/transfer.h"

namespace nb = nanobind;

namespace mascon {
namespace {

using namespace netlist;

// `gates` has four numbers a gate: its kind and its three inputs.
void construct(Simulator *self, Wire first_undefined, Wire first_flop,
               const std::vector<Wire> &flop_inputs, const std::vector<uint32_t> &gates,
               const std::vector<Wire> &falling_flops, bool holds_undefined,
               const std::vector<uint32_t> &places, Engine &engine, Leakage leakage, Reach reach) {
    if (gates.size() % 4 != 0)
        throw std::invalid_argument("a gate is four numbers");
    Circuit circuit{first_undefined, first_flop, flop_inputs, {}, falling_flops, holds_undefined};
    for (size_t i = 0; i < gates.size(); i += 4)
        circuit.gates.push_back(
            {static_cast<GateKind>(gates[i]), gates[i + 1], gates[i + 2], gates[i + 3]});
    new (self) Simulator(std::move(circuit), places, engine, leakage, reach);
}

nb::bytes levels(Simulator &simulator) {
    const std::vector<uint8_t> levels = simulator.levels();
    return nb::bytes(levels.data(), levels.size());
}

nb::bytes spread(Simulator &simulator, const nb::bytes &sources, bool through_shut_gates) {
    const std::vector<uint8_t> marked =
        simulator.spread({sources.c_str(), sources.c_str() + sources.size()}, through_shut_gates);
    return nb::bytes(marked.data(), marked.size());
}

} // namespace

void bind_netlist(nb::module_ &module) {
    nb::enum_<Leakage>(module, "NetlistLeakage")
        .value("NONE", Leakage::NONE)
        .value("VALUE", Leakage::VALUE)
        .value("TRANSITION", Leakage::TRANSITION)
        .value("GLITCH_ONLY", Leakage::GLITCH_ONLY)
        .value("GLITCH", Leakage::GLITCH);
    nb::enum_<Reach>(module, "NetlistReach")
        .value("ALL_WIRES", Reach::ALL_WIRES)
        .value("WHOLE_OPERANDS", Reach::WHOLE_OPERANDS)
        .value("SOURCES", Reach::SOURCES);
    module.def("transfer", transfer);
    nb::class_<Simulator>(module, "NetlistSimulator")
        .def("__init__", construct, nb::keep_alive<1, 9>())
        .def("drive", &Simulator::drive)
        .def("place", &Simulator::place)
        .def("probe_idle_wires", &Simulator::probe_idle_wires)
        .def("read", &Simulator::read)
        .def("read_old", &Simulator::read_old)
        .def("seen_on", &Simulator::seen_on)
        .def("decide", &Simulator::decide)
        .def("commit", &Simulator::commit)
        .def("forbid_commits", &Simulator::forbid_commits)
        .def("take_decisions", &Simulator::take_decisions)
        .def("set_site", &Simulator::set_site)
        .def("set_idle", &Simulator::set_idle)
        .def("step", &Simulator::step)
        .def("spread", spread)
        .def("levels", levels)
        .def("first_to_see", &Simulator::first_to_see);
}

} // namespace mascon
