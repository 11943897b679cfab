// The wires of a circuit in one clock cycle.
//
// One table look-up a gate finds which wires are constant, which may toggle, and which a labelled
// bit reaches. Symbolic values are built only for the wires that somebody asks for.
#pragma once

#include <cstdint>
#include <vector>

#include "core/engine.h"
#include "netlist/circuit.h"
#include "netlist/decided.h"
#include "netlist/undefined.h"

namespace mascon::netlist {

// A wire whose state is 0 or 1 is constant, unchanged, glitch-free and public: it can block a gate.
using State = uint8_t;
constexpr State SYMBOLIC = 2; // the value is not known to be 0 or 1
constexpr State ACTIVE = 4;   // a source that reaches it changed, so it may glitch
constexpr State TAINTED = 8;  // a source that reaches it is labelled, or was in the last cycle
constexpr State LEVEL = 3;

constexpr bool is_steady(State state) {
    return state <= 1;
}

class Cycle {
  public:
    Cycle(const Circuit &circuit, Engine &engine, UndefinedValues &undefined,
          const DecidedBits &decided);
    // Another cycle of the same run, in which every source is 0.
    Cycle blank() const { return {circuit_, engine_, undefined_, decided_}; }

    // Which cycle of the run this is, for the undefined values.
    void set_step(int32_t step);
    int32_t step() const { return step_; }

    void set_source(Wire source, Bit before, Bit now);
    Bit before(Wire source) const { return before_[source]; }
    Bit now(Wire source) const { return now_[source]; }
    bool is_labelled(Wire source) const { return engine_.is_labelled(now_[source]); }
    // Call it when a bit has been decided.
    void forget_values() { epoch_++; }

    // Bring the gates up to date with the sources. Call it before `state` or `value`.
    void settle();
    State state(Wire wire) const { return states_[wire]; }
    // The first wire from `wire` on whose state has all these flags, or else `end`.
    Wire next_with(State flags, Wire wire, Wire end) const;
    Bit value(Wire wire) {
        const State level = states_[wire] & LEVEL;
        return level == SYMBOLIC ? symbolic_value(wire) : level;
    }

    const Circuit &circuit() const { return circuit_; }

  private:
    Bit symbolic_value(Wire wire);
    Bit gate_value(const Gate &gate);

    const Circuit &circuit_;
    Engine &engine_;
    UndefinedValues &undefined_;
    const DecidedBits &decided_;
    int32_t step_ = 0;
    std::vector<Bit> before_;
    std::vector<Bit> now_;
    std::vector<State> states_;
    std::vector<Bit> values_;
    std::vector<uint32_t> value_epochs_;
    uint32_t epoch_ = 0;
    bool settled_ = false;
};

} // namespace mascon::netlist
