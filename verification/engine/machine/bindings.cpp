#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/unordered_map.h>
#include <nanobind/stl/unordered_set.h>
#include <nanobind/stl/vector.h>

#include "machine/masks.h"
#include "machine/processor.h"

namespace nb = nanobind;

namespace mascon {
namespace {

using machine::Processor;
using Operation = std::tuple<uint8_t, uint32_t, std::vector<int64_t>, nb::object>;
using ByPort = std::array<machine::Registers, machine::PORTS>;
using Selection = std::tuple<ByPort, ByPort, machine::Registers, bool, uint32_t>;
using Decoded =
    std::tuple<uint32_t, uint8_t, uint32_t, std::vector<Operation>, std::string, Selection>;
using LeakageFields = std::tuple<bool, bool, bool, bool, bool, machine::RegisterPairs>;
using Handlers = std::tuple<machine::RegisterPairs, std::vector<uint32_t>, std::vector<uint32_t>,
                            uint32_t, unsigned, bool, bool>;

template <typename Record, typename Tuple> Record record_of(const Tuple &fields) {
    return std::apply([](const auto &...field) { return Record{field...}; }, fields);
}

machine::Decoder wrap_decoder(const nb::callable &decode) {
    return [decode](uint32_t counter, uint32_t bytes, uint32_t state) {
        auto [size, row, next_state, operations, refusal, selection] =
            nb::cast<Decoded>(decode(counter, bytes, state));
        machine::Decoded decoded{size,    static_cast<machine::Row>(row),          next_state, {},
                                 refusal, record_of<machine::Selection>(selection)};
        for (auto &[code, target, sources, function] : operations) {
            decoded.operations.push_back(
                {static_cast<machine::Micro>(code), target, std::move(sources), {}});
            if (!function.is_none())
                decoded.operations.back().function =
                    nb::cast<decltype(machine::MicroOp::function)>(function);
        }
        return decoded;
    };
}

} // namespace

void bind_machine(nb::module_ &module) {
    module.def("masks_of", &machine::masks_of);
    nb::class_<Processor>(module, "Processor")
        .def(
            "__init__",
            [](Processor *self, Engine &engine, const nb::callable &decode, uint32_t entry,
               const LeakageFields &leakage) {
                new (self) Processor(engine, wrap_decoder(decode), entry,
                                     record_of<machine::Leakage>(leakage));
            },
            nb::keep_alive<1, 2>())
        .def("map",
             [](Processor &self, uint32_t address, const nb::bytes &data, bool writable,
                bool arbitrary, bool fresh) {
                 self.map(
                     {address, std::string(data.c_str(), data.size()), writable, arbitrary, fresh});
             })
        .def("slot", &Processor::slot)
        .def("set_slot", &Processor::set_slot)
        .def("read", &Processor::read)
        .def("write", &Processor::write)
        .def("residue", &Processor::residue)
        .def("forget", &Processor::forget)
        .def("jump", &Processor::jump)
        .def("touched",
             [](const Processor &self, const Engine &engine) {
                 std::unordered_map<uint32_t, bool> is_labelled;
                 for (const auto &[address, cell] : self.memory().cells())
                     is_labelled[address] = machine::is_labelled(engine, cell.bits);
                 return is_labelled;
             })
        .def("run",
             [](Processor &self, const std::unordered_set<uint32_t> &stops, uint32_t max_cycles) {
                 const machine::Stop stop = self.run(stops, max_cycles);
                 return std::make_tuple(stop.reason, stop.address, stop.detail);
             })
        .def(
            "take_interrupts",
            [](Processor &self, const std::optional<Handlers> &handlers) {
                self.take_interrupts(handlers
                                         ? std::optional(record_of<machine::Handlers>(*handlers))
                                         : std::nullopt);
            },
            nb::arg().none())
        .def("interrupt_gaps", &Processor::interrupt_gaps)
        .def("place_of", &Processor::place_of)
        .def_prop_ro("saw_zero_flag", &Processor::saw_zero_flag)
        .def_prop_ro("was_unaligned", &Processor::was_unaligned)
        .def_prop_ro("saw_masked_address", &Processor::saw_masked_address)
        .def_prop_ro("counter", &Processor::counter)
        .def_prop_ro("state", &Processor::state)
        .def("accesses", &Processor::accesses)
        .def("fetched", &Processor::fetched)
        .def_prop_ro("outcomes", &Processor::outcomes)
        .def_prop_ro("loaded", &Processor::loaded)
        .def_prop_ro("inputs_read", &Processor::inputs_read)
        .def_prop_ro("cycles", &Processor::cycles);
}

} // namespace mascon
