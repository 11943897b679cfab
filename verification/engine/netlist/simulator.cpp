#include "netlist/simulator.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace mascon::netlist {
namespace {

void require(bool holds, const char *message) {
    if (!holds)
        throw std::invalid_argument(message);
}

// A bit and its negation tell the same.
bool has(const std::vector<Bit> &bits, Bit bit) {
    return std::any_of(bits.begin(), bits.end(), [&](Bit one) { return (one ^ bit) <= 1; });
}

Circuit checked(Circuit circuit) {
    require(circuit.first_undefined >= 2 && circuit.first_undefined <= circuit.first_flop,
            "the sources are out of order");
    Wire output = circuit.first_gate();
    for (const Gate &gate : circuit.gates) {
        require(static_cast<unsigned>(gate.kind) < GATE_KINDS, "unknown kind of gate");
        require(std::max({gate.a, gate.b, gate.select}) < output++, "the gates are out of order");
    }
    for (const Wire input : circuit.flop_inputs)
        require(input < circuit.wires(), "no such wire");
    return circuit;
}

} // namespace

Simulator::Simulator(Circuit circuit, std::vector<uint32_t> places, Engine &engine, Leakage leakage,
                     Reach reach)
    : circuit_(checked(std::move(circuit))), places_(std::move(places)), engine_(engine),
      leakage_(leakage), undefined_(engine, circuit_.holds_undefined), decided_(engine),
      cycle_(circuit_, engine, undefined_, decided_), probes_(cycle_, leakage, reach),
      is_falling_(circuit_.flop_inputs.size()), next_state_(circuit_.flop_inputs.size()) {
    require(places_.size() == circuit_.wires(), "each wire needs a place");
    for (const Wire flop : circuit_.falling_flops)
        is_falling_.at(flop - circuit_.first_flop) = 1;
}

void Simulator::check_bits(const std::vector<Bit> &bits) const {
    for (const Bit bit : bits)
        require(bit >> 1 < engine_.recording().nodes.size(), "no such bit");
}

void Simulator::check_assignment(const std::vector<Wire> &sources,
                                 const std::vector<Bit> &bits) const {
    require(sources.size() == bits.size(), "each wire needs one bit");
    for (const Wire source : sources)
        require((source >= 2 && source < circuit_.first_undefined) ||
                    (source >= circuit_.first_flop && source < circuit_.first_gate()),
                "not an input or a flip-flop");
    check_bits(bits);
}

void Simulator::change(Wire source, Bit bit, bool placed) {
    if (leakage_ != Leakage::NONE && (placed || bit != cycle_.now(source)))
        history_.push_back({source, placed, bit});
    cycle_.set_source(source, placed ? bit : cycle_.before(source), bit);
}

void Simulator::drive(const std::vector<Wire> &sources, const std::vector<Bit> &bits) {
    check_assignment(sources, bits);
    for (size_t i = 0; i < sources.size(); i++)
        change(sources[i], bits[i], false);
}

void Simulator::place(const std::vector<Wire> &sources, const std::vector<Bit> &bits) {
    check_assignment(sources, bits);
    for (size_t i = 0; i < sources.size(); i++)
        change(sources[i], bits[i], true);
}

std::vector<Bit> Simulator::read(const std::vector<Wire> &wires) {
    std::vector<Bit> bits;
    bits.reserve(wires.size());
    for (const Wire wire : wires) {
        require(wire < circuit_.wires(), "no such wire");
        if (wire >= circuit_.first_gate())
            cycle_.settle();
        bits.push_back(cycle_.value(wire));
    }
    return bits;
}

std::vector<Bit> Simulator::read_old(const std::vector<Wire> &sources) const {
    std::vector<Bit> bits;
    bits.reserve(sources.size());
    for (const Wire source : sources) {
        require(source < circuit_.first_gate(), "not an input or a flip-flop");
        bits.push_back(cycle_.before(source));
    }
    return bits;
}

std::vector<Bit> Simulator::seen_on(Wire wire) {
    require(wire < probes_.end(), "no probe reaches this wire");
    probes_.begin();
    return probes_.seen_on(wire);
}

Bit Simulator::decide_bit(Bit bit) {
    if (is_constant(bit))
        return bit;
    const Bit plain = bit & ~ONE;
    if (std::find(decisions_.begin(), decisions_.end(), plain) == decisions_.end()) {
        decisions_.push_back(plain);
        engine_.decide(plain, Site{site_.cycle, site_.address, 0, decision_kind_});
    }
    return engine_.value(bit) ? ONE : ZERO;
}

uint64_t Simulator::decide(const std::vector<Wire> &wires) {
    require(wires.size() <= 64, "a number has at most 64 bits");
    uint64_t number = 0;
    unsigned position = 0;
    for (const Bit bit : read(wires))
        number |= uint64_t{decide_bit(bit)} << position++;
    return number;
}

void Simulator::commit_bit(Bit bit) {
    if (!may_commit_)
        throw std::domain_error("a symbol steers the circuit");
    decide_bit(bit);
    decided_.add(bit);
    std::vector<Bit> held;
    for (Wire flop = circuit_.first_flop; flop < circuit_.first_gate(); flop++)
        held.push_back(cycle_.now(flop));
    const size_t oldest = *std::min_element(recent_nodes_.begin(), recent_nodes_.end());
    Wire flop = circuit_.first_flop;
    for (const Bit bit : decided_.simplify(std::move(held), oldest))
        change(flop++, bit, false);
    cycle_.forget_values();
}

uint64_t Simulator::commit(const std::vector<Wire> &wires) {
    const std::vector<Bit> bits = read(wires);
    if (!std::all_of(bits.begin(), bits.end(), is_constant)) {
        for (const Wire wire : wires) {
            if (const auto condition = undefined_.condition_in(read({wire})[0]))
                commit_bit(*condition);
            if (const Bit bit = read({wire})[0]; !is_constant(bit))
                commit_bit(bit);
        }
    }
    return decide(wires);
}

std::vector<Bit> Simulator::take_decisions() {
    return std::exchange(decisions_, {});
}

void Simulator::set_site(const Site &site, uint32_t decision_kind) {
    site_ = site;
    decision_kind_ = decision_kind;
}

void Simulator::probe() {
    probes_.begin();
    Site site = site_;
    for (const Wire wire : probes_.covering_wires(std::exchange(idle_too_, false))) {
        site.place = places_[wire];
        engine_.observe(probes_.seen_on(wire), site);
    }
    if (is_idle_.has_value() && leakage_ < Leakage::GLITCH_ONLY)
        note_results();
}

void Simulator::note_results() {
    const size_t first_new = recent_nodes_[cycle_.step() % recent_nodes_.size()];
    std::map<uint32_t, std::vector<Wire>> by_register;
    for (size_t i = 0; i < next_state_.size(); i++) {
        const Wire flop = circuit_.first_flop + i;
        if (next_state_[i] >> 1 >= first_new && engine_.is_labelled(next_state_[i]))
            by_register[places_[flop]].push_back(circuit_.flop_inputs[i]);
    }
    for (const auto &entry : by_register)
        probes_.note_results(entry.second, is_idle_.value_or(false));
}

void Simulator::clock() {
    for (Wire input = 2; input < circuit_.first_undefined; input++)
        cycle_.set_source(input, cycle_.now(input), cycle_.now(input));
    Wire flop = circuit_.first_flop;
    for (const Bit next : next_state_) {
        const Bit now = cycle_.now(flop);
        if (next != now && leakage_ != Leakage::NONE)
            history_.push_back({flop, false, next});
        if (next != now || cycle_.before(flop) != now)
            cycle_.set_source(flop, now, next);
        flop++;
    }
    cycle_.set_step(cycle_.step() + 1);
    recent_nodes_[cycle_.step() % recent_nodes_.size()] = engine_.recording().nodes.size();
}

bool Simulator::is_clocked(size_t flop) const {
    const bool is_first_half = !circuit_.falling_flops.empty() && cycle_.step() % 2 == 0;
    return (is_falling_[flop] != 0) == is_first_half;
}

void Simulator::step(bool probed) {
    cycle_.settle();
    for (size_t i = 0; i < next_state_.size(); i++)
        next_state_[i] = is_clocked(i) ? cycle_.value(circuit_.flop_inputs[i])
                                       : cycle_.now(circuit_.first_flop + i);
    if (leakage_ != Leakage::NONE) {
        if (probed)
            probe();
        else
            idle_too_ = true;
        step_ends_.push_back(history_.size());
    }
    clock();
}

std::vector<uint8_t> Simulator::spread(std::vector<uint8_t> marked, bool through_shut_gates) {
    require(marked.size() == circuit_.first_gate(), "each source needs a flag");
    cycle_.settle();
    marked.resize(circuit_.wires());
    Wire output = circuit_.first_gate();
    for (const Gate &gate : circuit_.gates) {
        const State select = cycle_.state(gate.select);
        if (!through_shut_gates && gate.kind == GateKind::MUX && is_steady(select))
            marked[output] = marked[select == 1 ? gate.b : gate.a];
        else if (through_shut_gates || cycle_.state(output) & TAINTED)
            marked[output] = marked[gate.a] | marked[gate.b] | marked[gate.select];
        output++;
    }
    return marked;
}

std::vector<uint8_t> Simulator::levels() {
    cycle_.settle();
    std::vector<uint8_t> levels(circuit_.wires());
    for (Wire wire = 0; wire < levels.size(); wire++)
        levels[wire] = engine_.value(cycle_.value(wire));
    return levels;
}

std::optional<Sighting> Simulator::first_to_see(uint32_t step, const std::vector<Bit> &bits) {
    check_bits(bits);
    const size_t end = step_ends_.at(step), start = step == 0 ? 0 : step_ends_[step - 1];
    // Bits that were decided after that step were still symbols in it.
    const DecidedBits none(engine_);
    Cycle then(circuit_, engine_, undefined_, none);
    then.set_step(static_cast<int32_t>(step));
    for (size_t i = 0; i < end; i++) {
        const Change &change = history_[i];
        const bool silent = i < start || change.placed;
        then.set_source(change.source, silent ? change.bit : then.before(change.source),
                        change.bit);
    }
    Probes probes(then, probes_);
    probes.begin();
    for (Wire wire = 0; wire < probes.end(); wire++) {
        if (!(then.state(wire) & TAINTED))
            continue;
        const std::vector<Bit> &seen = probes.seen_on(wire);
        if (!std::all_of(bits.begin(), bits.end(), [&](Bit bit) { return has(seen, bit); }))
            continue;
        Sighting sighting{wire, {}};
        for (const auto &[source, is_old] : probes.glimpses())
            if (has(bits, is_old ? then.before(source) : then.now(source)))
                sighting.second.emplace_back(source, is_old);
        return sighting;
    }
    return std::nullopt;
}

} // namespace mascon::netlist
