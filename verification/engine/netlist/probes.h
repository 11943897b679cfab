// What a probe on a wire sees in one cycle, under each leakage model.
#pragma once

#include <unordered_map>
#include <vector>

#include "netlist/cones.h"
#include "netlist/cycle.h"

namespace mascon::netlist {

enum class Leakage : uint8_t { NONE, VALUE, TRANSITION, GLITCH_ONLY, GLITCH };

enum class Reach : uint8_t {
    ALL_WIRES,
    // All wires, too. But without glitches, one whose value depends on more than WIDE labelled
    // bits, as inside a multiplier or a comparator, is not computed: its probe sees those bits.
    WHOLE_OPERANDS,
    // The flip-flops and the inputs.
    SOURCES,
};
constexpr unsigned WIDE = 16;

// A source that a probe sees through gates: its value in this cycle, or its old one.
struct Glimpse {
    Wire source;
    bool is_old;
};

class Probes {
  public:
    Probes(Cycle &cycle, Leakage leakage, Reach reach);
    // The same probes, on another cycle of the run.
    Probes(Cycle &cycle, const Probes &other);

    // Start on the cycle as it now stands.
    void begin();
    // The wires that may be probed are those before this one.
    Wire end() const;
    // Wires whose probes, together with those of earlier cycles, cover every other probe.
    // A wire that cannot toggle sees no more than it did a cycle ago, and is left out unless
    // `idle_too` is set.
    std::vector<Wire> covering_wires(bool idle_too);
    // Valid until the next call.
    const std::vector<Bit> &seen_on(Wire wire);
    // How the wire that `seen_on` was last asked for came by its bits. Empty if it showed its own.
    const std::vector<Glimpse> &glimpses() const { return glimpses_; }

    // An idle adder may fill a pipeline register with a sum that nothing uses. Its carries are too
    // complex to decide, so from now on a probe on such a bit sees the operands that went into it.
    // So does one on a bit that is computed from such a sum, or from one labelled bit alone.
    // `results` are the wires that one register is about to take. Call it after `begin`.
    void note_results(const std::vector<Wire> &results, bool is_idle);

  private:
    // The labelled sources on which a wire's value depends, in this cycle and in the last.
    struct Operands {
        Cones::Id now;
        Cones::Id before;
        Wire wire;
        unsigned size;
        bool is_wide;
    };

    bool has_glitches() const { return leakage_ >= Leakage::GLITCH_ONLY; }
    Operands operands_of(Wire wire);
    bool covers(const Operands &outer, const Operands &inner) const;
    std::vector<Wire> uncovered_by_operands(const std::vector<Wire> &wires);
    void show(Bit bit, std::vector<Bit> &seen) const;
    void glimpse_glitches(Wire wire);
    void glimpse_operands(const Operands &operands);

    Cycle &cycle_;
    Leakage leakage_;
    Reach reach_;
    Cycle last_cycle_;
    Cones cones_;
    Cones last_cones_;
    std::vector<Wire> sources_;
    std::vector<Glimpse> glimpses_;
    std::vector<Bit> seen_;
    std::unordered_map<uint32_t, std::vector<Bit>> operands_; // operands, by node
};

} // namespace mascon::netlist
