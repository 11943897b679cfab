#include "netlist/cycle.h"

#include <array>
#include <cstring>

namespace mascon::netlist {
namespace {

constexpr State FLAGS = ACTIVE | TAINTED;
constexpr unsigned STATE_BITS = 4;
constexpr unsigned STATES = 1 << STATE_BITS;

// AND for `controlling` = 0, OR for 1.
State controlled_state(State a, State b, State controlling) {
    if (a == controlling || b == controlling)
        return controlling;
    const State flags = (a | b) & FLAGS;
    if ((a & LEVEL) == controlling || (b & LEVEL) == controlling)
        return flags | controlling;
    return flags | ((a | b) & SYMBOLIC ? SYMBOLIC : controlling ^ 1);
}

State xor_state(State a, State b) {
    return ((a | b) & FLAGS) | ((a | b) & SYMBOLIC ? SYMBOLIC : (a ^ b) & 1);
}

State mux_state(State a, State b, State select) {
    const State chosen = select & 1 ? b : a;
    if (is_steady(select))
        return chosen;
    const bool known = !(select & SYMBOLIC) || (a & LEVEL) == (b & LEVEL);
    return ((a | b | select) & FLAGS) | (known ? chosen & LEVEL : SYMBOLIC);
}

constexpr unsigned table_index(GateKind kind, unsigned a, unsigned b, unsigned select) {
    return ((static_cast<unsigned>(kind) * STATES + select) * STATES + b) * STATES + a;
}

auto make_state_table() noexcept {
    std::array<State, size_t{GATE_KINDS} * STATES * STATES * STATES> table{};
    for (unsigned inputs = 0; inputs < STATES * STATES * STATES; inputs++) {
        const State a = inputs % STATES, b = inputs / STATES % STATES;
        const State select = inputs / STATES / STATES;
        table[table_index(GateKind::AND, a, b, select)] = controlled_state(a, b, 0);
        table[table_index(GateKind::OR, a, b, select)] = controlled_state(a, b, 1);
        table[table_index(GateKind::XOR, a, b, select)] = xor_state(a, b);
        table[table_index(GateKind::NOT, a, b, select)] = xor_state(a, 1);
        table[table_index(GateKind::MUX, a, b, select)] = mux_state(a, b, select);
    }
    return table;
}

const auto STATE_TABLE = make_state_table();

} // namespace

Cycle::Cycle(const Circuit &circuit, Engine &engine, UndefinedValues &undefined,
             const DecidedBits &decided)
    : circuit_(circuit), engine_(engine), undefined_(undefined), decided_(decided),
      before_(circuit.first_gate()), now_(circuit.first_gate()), states_(circuit.wires()),
      values_(circuit.wires()), value_epochs_(circuit.wires()) {
    set_source(1, ONE, ONE);
    for (Wire wire = circuit.first_undefined; wire < circuit.first_flop; wire++)
        states_[wire] = undefined.are_held() ? SYMBOLIC : SYMBOLIC | ACTIVE;
}

void Cycle::set_step(int32_t step) {
    step_ = step;
    settled_ = false;
}

Wire Cycle::next_with(State flags, Wire wire, Wire end) const {
    // Few wires are tainted, so look at eight at a time.
    const uint64_t tainted = (flags & TAINTED) * uint64_t{0x0101010101010101};
    for (; wire < end; wire++) {
        for (uint64_t eight = 0; tainted != 0 && wire + sizeof eight < end; wire += sizeof eight) {
            std::memcpy(&eight, &states_[wire], sizeof eight);
            if (eight & tainted)
                break;
        }
        if ((states_[wire] & flags) == flags)
            break;
    }
    return wire;
}

void Cycle::set_source(Wire source, Bit before, Bit now) {
    if (before_[source] == before && now_[source] == now)
        return;
    before_[source] = before;
    now_[source] = now;
    State state = is_constant(now) ? now : SYMBOLIC;
    if (before != now)
        state |= ACTIVE;
    if (engine_.is_labelled(before) || engine_.is_labelled(now))
        state |= TAINTED;
    states_[source] = state;
    settled_ = false;
}

void Cycle::settle() {
    if (settled_)
        return;
    State *const states = states_.data();
    State *output = states + circuit_.first_gate();
    for (const Gate &gate : circuit_.gates)
        *output++ = STATE_TABLE[table_index(gate.kind, states[gate.a], states[gate.b],
                                            states[gate.select])];
    epoch_++;
    settled_ = true;
}

Bit Cycle::symbolic_value(Wire wire) {
    if (wire >= circuit_.first_undefined && wire < circuit_.first_flop)
        return undefined_.at(wire, step_);
    if (wire < now_.size())
        return now_[wire];
    if (value_epochs_[wire] != epoch_) {
        values_[wire] = decided_.resolve(gate_value(circuit_.gate(wire)));
        value_epochs_[wire] = epoch_;
    }
    return values_[wire];
}

Bit Cycle::gate_value(const Gate &gate) {
    if (gate.kind == GateKind::MUX) {
        const Bit select = value(gate.select);
        if (is_constant(select))
            return value(select == ONE ? gate.b : gate.a);
        const Bit a = value(gate.a);
        return engine_.bit_mux(select, a, value(gate.b));
    }
    const Bit a = value(gate.a);
    const Bit b = value(gate.b);
    switch (gate.kind) {
    case GateKind::AND:
        return engine_.bit_and(a, b);
    case GateKind::OR:
        return engine_.bit_or(a, b);
    case GateKind::XOR:
        return engine_.bit_xor(a, b);
    default:
        return bit_not(a);
    }
}

} // namespace mascon::netlist
