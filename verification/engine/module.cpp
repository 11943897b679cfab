// The Python module: the engine itself, and the front ends that feed it.
#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <map>

#include "checker/answers.h"
#include "checker/graph/properties.h"
#include "core/engine.h"

namespace nb = nanobind;
using namespace nb::literals;

namespace mascon {

void bind_faults(nb::module_ &module);
void bind_machine(nb::module_ &module);
void bind_netlist(nb::module_ &module);

namespace {

Bit known(const Engine &engine, Bit bit) {
    if (bit / 2 >= engine.recording().nodes.size())
        throw std::invalid_argument("bit " + std::to_string(bit) + " is not from this engine");
    return bit;
}

const std::vector<Bit> &known(const Engine &engine, const std::vector<Bit> &bits) {
    for (const Bit bit : bits)
        known(engine, bit);
    return bits;
}

template <Bit (Engine::*gate)(Bit, Bit)> Bit checked_gate(Engine &engine, Bit a, Bit b) {
    return (engine.*gate)(known(engine, a), known(engine, b));
}

// A caller that watches the memory may raise MemoryError, which ends the check without a verdict.
std::function<void(double)> reporter(const nb::object &progress) {
    return [&progress](double done) {
        if (PyErr_CheckSignals() != 0)
            throw nb::python_error();
        try {
            if (!progress.is_none())
                progress(done);
        } catch (const nb::python_error &error) {
            if (error.matches(PyExc_MemoryError))
                throw std::bad_alloc();
            throw;
        }
    };
}

Result check(const Engine &engine, unsigned order, double timeout, unsigned max_leaks,
             const nb::object &progress, unsigned component_limit, bool graph_first,
             unsigned cone_limit, bool composes, checker::Answers *answers) {
    return engine.check({order, timeout, max_leaks, component_limit, graph_first, cone_limit,
                         composes, answers, reporter(progress)});
}

using Share = std::tuple<Bit, Site, std::vector<Bit>>;

Result check_property(const Engine &engine, const std::string &name,
                      const std::vector<std::vector<Share>> &sharings, unsigned order,
                      double timeout, const nb::object &progress) {
    using checker::Property;
    static const std::map<std::string, Property> PROPERTIES{{"ni", Property::NI},
                                                            {"sni", Property::SNI},
                                                            {"pini", Property::PINI},
                                                            {"uniform", Property::UNIFORM}};
    if (PROPERTIES.count(name) == 0)
        throw std::invalid_argument("unknown property " + name);
    checker::Outputs outputs;
    for (const std::vector<Share> &shares : sharings) {
        outputs.emplace_back();
        for (const auto &[bit, site, seen] : shares)
            outputs.back().push_back({known(engine, bit), site, known(engine, seen)});
    }
    Options options;
    options.order = order;
    options.timeout = timeout;
    options.progress = reporter(progress);
    return checker::check_property(engine.recording(), PROPERTIES.at(name), outputs, options);
}

void bind_results(nb::module_ &module) {
    nb::class_<Site>(module, "Site")
        .def(nb::init<uint32_t, uint32_t, uint32_t, uint32_t>(), "cycle"_a = 0, "address"_a = 0,
             "place"_a = 0, "kind"_a = 0)
        .def_ro("cycle", &Site::cycle)
        .def_ro("address", &Site::address)
        .def_ro("place", &Site::place)
        .def_ro("kind", &Site::kind);
    nb::class_<Witness>(module, "Witness")
        .def_ro("publics", &Witness::publics)
        .def_ro("secrets_a", &Witness::secrets_a)
        .def_ro("secrets_b", &Witness::secrets_b)
        .def_ro("probability_a", &Witness::probability_a)
        .def_ro("probability_b", &Witness::probability_b)
        .def_ro("expression", &Witness::expression)
        .def_ro("bits", &Witness::bits)
        .def_ro("exact", &Witness::exact);
    nb::class_<Finding>(module, "Finding")
        .def_ro("probes", &Finding::probes)
        .def_ro("steers", &Finding::steers)
        .def_ro("shares", &Finding::shares)
        .def_ro("witness", &Finding::witness)
        .def_ro("reason", &Finding::reason);
    nb::class_<Result>(module, "Result")
        .def_prop_ro("verdict",
                     [](const Result &result) {
                         return result.verdict == Verdict::SECURE ? "secure"
                                : result.verdict == Verdict::LEAK ? "leak"
                                                                  : "inconclusive";
                     })
        .def_ro("reason", &Result::reason)
        .def_ro("leaks", &Result::leaks)
        .def_ro("undecided", &Result::undecided)
        .def_ro("assumptions", &Result::assumptions)
        .def_ro("probes", &Result::probes)
        .def_ro("sets", &Result::sets)
        .def_ro("cuts", &Result::cuts)
        .def_ro("sealed", &Result::sealed)
        .def_ro("composed", &Result::composed)
        .def_ro("stopped_early", &Result::stopped_early);
}

void bind_engine(nb::module_ &module) {
    using Bits = const std::vector<Bit> &;
    nb::class_<checker::Answers>(module, "Answers").def(nb::init<>());
    nb::class_<Engine>(module, "Engine")
        .def(nb::init<>())
        .def("public_bit", &Engine::public_bit, "name"_a, "value"_a)
        .def("random_bit", &Engine::random_bit, "name"_a, "value"_a)
        .def("shared_bit", &Engine::shared_bit, "name"_a, "values"_a)
        .def("bit_xor", &checked_gate<&Engine::bit_xor>)
        .def("bit_and", &checked_gate<&Engine::bit_and>)
        .def("bit_or", &checked_gate<&Engine::bit_or>)
        .def("value", [](const Engine &e, Bit bit) { return e.value(known(e, bit)); })
        .def("is_labelled", [](const Engine &e, Bit bit) { return e.is_labelled(known(e, bit)); })
        .def("observe", [](Engine &e, Bits bits, Site site) { e.observe(known(e, bits), site); })
        .def("decide", [](Engine &e, Bit bit, Site site) { return e.decide(known(e, bit), site); })
        .def("release", [](Engine &e, Bits bits, Site site) { e.release(known(e, bits), site); })
        .def("decisions_beyond",
             [](const Engine &e, Bits bits) { return e.decisions_beyond(known(e, bits)); })
        .def("boundary", &Engine::boundary)
        .def("check_property", &check_property, "name"_a, "outputs"_a, "order"_a = 1,
             "timeout"_a = 0.0, "progress"_a = nb::none())
        .def("check", &check, "order"_a = 1, "timeout"_a = 0.0, "max_leaks"_a = 16,
             "progress"_a = nb::none(), "component_limit"_a = Options().component_limit,
             "graph_first"_a = false, "cone_limit"_a = Options().cone_limit, "composes"_a = true,
             "answers"_a = nb::none());
}

} // namespace
} // namespace mascon

NB_MODULE(_engine, module) {
    mascon::bind_results(module);
    mascon::bind_engine(module);
    mascon::bind_faults(module);
    mascon::bind_machine(module);
    mascon::bind_netlist(module);
}
