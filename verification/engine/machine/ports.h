// The register file's read ports, which follow an instruction's bits and not its meaning.
// These are rules 6 and 9 of docs/models.md.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "machine/pipeline.h"

namespace mascon::machine {

constexpr unsigned PORTS = 3;
using Registers = uint32_t; // a bit for each general register

// What an instruction's bits select: see ports.py.
struct Selection {
    std::array<Registers, PORTS> reads{};
    std::array<Registers, PORTS> glitches{}; // while the decoder goes on to the next instruction
    Registers operands = 0;                  // those that the instruction really uses
    bool is_load = false;
    uint32_t size = 0; // of the instruction, even if the model refuses it
};

class Ports {
  public:
    Ports(Probes &probes, const std::vector<Cell> &slots, bool is_arm)
        : probes_(probes), slots_(slots), is_arm_(is_arm) {}

    // Before an instruction runs, as it writes a register, and after it.
    void select(const Selection &selection);
    void overwrite(uint32_t index, const Word &before);
    void retire(Row row, const Words &result);
    // For an instruction behind a taken branch, which a core may or may not decode.
    void may_select(const Selection &selection, bool is_first);

    // Records what met since the last call. It comes after the step's other probes, so that a leak
    // which those show too is reported under the plainer rule.
    void probe();

    void append_residue(std::vector<Bit> &bits) const;

  private:
    // A register's old value, which a port shows for this many more instructions.
    struct Outdated {
        uint32_t index;
        Word bits;
        unsigned instructions;
    };

    // Without `later` words, the `earlier` ones are seen whole.
    struct Meeting {
        Words earlier, later;
        Part part;
    };

    void meet(Words earlier, Words later, Part part);
    Words present(Registers registers);
    Words shown_by(Registers registers);
    void meet_glitches(const Selection &selection);
    Words meet_on_port(unsigned port, const Selection &selection);
    void meet_whole(const Selection &selection);
    void set_result(Words result, bool is_sum);

    Probes &probes_;
    const std::vector<Cell> &slots_;
    bool is_arm_;
    std::vector<Meeting> meetings_;
    std::vector<Outdated> outdated_;
    std::array<Words, PORTS> shown_;
    std::array<Registers, PORTS> glitches_{};
    uint32_t glitch_address_ = NOWHERE;
    // Hazard3's result register, which a load fills with the sum of both ports.
    Words result_;
    bool holds_sum_ = false;
    bool is_loading_ = false;
    Registers written_ = 0; // by the last instruction
};

} // namespace mascon::machine
