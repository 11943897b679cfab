// A flat circuit of gates and flip-flops on one clock.
#pragma once

#include <cstdint>
#include <vector>

namespace mascon::netlist {

// Wires 0 and 1 are the constants. Then come the inputs, the undefined values, the flip-flops, and
// the gates in topological order. All before the gates are sources: they change only at an edge.
using Wire = uint32_t;

enum class GateKind : uint8_t { AND, OR, XOR, NOT, MUX };
constexpr unsigned GATE_KINDS = 5;

// A multiplexer gives `b` where `select` is 1. Inputs that a gate lacks are wire 0.
struct Gate {
    GateKind kind;
    Wire a;
    Wire b;
    Wire select;
};

struct Circuit {
    Wire first_undefined = 2;
    Wire first_flop = 2;
    std::vector<Wire> flop_inputs;
    std::vector<Gate> gates;
    // If there are any, a step is half a cycle: these flip-flops take their values after the first
    // half, and the others after the second.
    std::vector<Wire> falling_flops;
    // Whether each undefined value stays the same in all cycles.
    bool holds_undefined = false;

    Wire first_gate() const { return first_flop + static_cast<Wire>(flop_inputs.size()); }
    Wire wires() const { return first_gate() + static_cast<Wire>(gates.size()); }
    const Gate &gate(Wire wire) const { return gates[wire - first_gate()]; }
};

} // namespace mascon::netlist
