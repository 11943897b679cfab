// Runs a circuit on symbolic bits, and gives the engine what each probe sees.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/engine.h"
#include "netlist/circuit.h"
#include "netlist/cycle.h"
#include "netlist/probes.h"

namespace mascon::netlist {

// A wire, and the sources that brought it some bits through gates: true for an old value.
using Sighting = std::pair<Wire, std::vector<std::pair<Wire, bool>>>;

class Simulator {
  public:
    // `places[wire]` goes into the site of a probe on that wire. Every source starts at 0.
    Simulator(Circuit circuit, std::vector<uint32_t> places, Engine &engine, Leakage leakage,
              Reach reach);
    Simulator(const Simulator &) = delete;
    Simulator &operator=(const Simulator &) = delete;

    // Give sources their values for this cycle. Probes see the transition.
    void drive(const std::vector<Wire> &sources, const std::vector<Bit> &bits);
    // Give sources values as if they had always held them. Follow it with `probe_idle_wires`,
    // unless each bit was probed before and every path from these sources was blocked.
    void place(const std::vector<Wire> &sources, const std::vector<Bit> &bits);
    void probe_idle_wires() { idle_too_ = true; }

    std::vector<Bit> read(const std::vector<Wire> &wires);
    // What these sources held in the last cycle.
    std::vector<Bit> read_old(const std::vector<Wire> &sources) const;
    // What a probe on this wire sees in this cycle.
    std::vector<Bit> seen_on(Wire wire);
    // The wires as a number that steers the run: its symbolic bits become decisions.
    uint64_t decide(const std::vector<Wire> &wires);
    // The same, and from now on each of those bits is the constant that it was here.
    uint64_t commit(const std::vector<Wire> &wires);
    // From now on `commit` throws std::domain_error where it would have to decide a bit.
    void forbid_commits() { may_commit_ = false; }
    // The bits decided since the last call.
    std::vector<Bit> take_decisions();

    // The site of this cycle's probes, and the kind of the sites of its decisions.
    void set_site(const Site &site, uint32_t decision_kind);
    // For a CPU: whether the instruction in this cycle computes nothing, so that any sum is unused.
    void set_idle(bool is_idle) { is_idle_ = is_idle; }
    // Finish the step: probe it if `probed` is set, then clock the flip-flops.
    void step(bool probed);

    // `marked` has a flag for each source that is labelled. Extends it to every wire that those
    // reach in this cycle or, with `through_shut_gates`, that any path from them leads to.
    std::vector<uint8_t> spread(std::vector<uint8_t> marked, bool through_shut_gates);

    // Every wire's value in the engine's concrete run.
    std::vector<uint8_t> levels();
    // The first wire that showed all these bits to one probe in the given step, counted from 0.
    std::optional<Sighting> first_to_see(uint32_t step, const std::vector<Bit> &bits);

  private:
    struct Change {
        Wire source : 31;
        uint32_t placed : 1;
        Bit bit;
    };

    void check_bits(const std::vector<Bit> &bits) const;
    void check_assignment(const std::vector<Wire> &sources, const std::vector<Bit> &bits) const;
    void change(Wire source, Bit bit, bool placed);
    Bit decide_bit(Bit bit);
    void commit_bit(Bit bit);
    bool is_clocked(size_t flop) const;
    void probe();
    void note_results();
    void clock();

    Circuit circuit_;
    std::vector<uint32_t> places_;
    Engine &engine_;
    Leakage leakage_;
    UndefinedValues undefined_;
    DecidedBits decided_;
    Cycle cycle_;
    Probes probes_;
    std::vector<uint8_t> is_falling_;
    std::vector<Bit> decisions_;
    std::vector<Bit> next_state_;
    // How many nodes there were when each of the last steps began. A pipeline may work on a
    // condition for some cycles before it shows on a bus.
    std::array<size_t, 8> recent_nodes_{};
    Site site_;
    uint32_t decision_kind_ = 0;
    std::optional<bool> is_idle_;
    bool may_commit_ = true;
    bool idle_too_ = true;
    // Every change of a source, so that `first_to_see` can go back to any cycle.
    std::vector<Change> history_;
    std::vector<size_t> step_ends_;
};

} // namespace mascon::netlist
