// The `pipeline` leakage model: which values of different instructions meet in a core's latches and
// buses. It knows no instruction set. docs/models.md numbers the rules and gives their sources.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "machine/probes.h"
#include "machine/slots.h"

namespace mascon::machine {

// What an instruction does to the latches. micro.py has the same numbers.
enum class Row : uint8_t {
    PASSIVE,   // a branch, a hint or a skipped instruction: it clears and separates nothing
    BINARY,    // the ALU, on two registers
    IMMEDIATE, // an immediate operand, or a shift by a register
    UNARY,     // one source
    COPY,      // a register move that sets no flags
    MOVE,      // any other move
    ACCESS,    // a single load or store
    BURST,     // one word of a transfer of several
    STACK,     // one word of a push or a pop
};

class Pipeline {
  public:
    // `lingers` adds what was measured on ARM only: rules 3 and 5, and old destinations as
    // operands.
    Pipeline(Probes &probes, bool lingers) : probes_(probes), lingers_(lingers) {}

    // What a step does, as it happens.
    void read(uint32_t index, const Word &value);
    void write(uint32_t slot, const Word &before, const Word &after);
    void transfer(const Word &word, bool stores);
    void overwrite_memory(const Word &before) { add(step_.old_memory, before); }
    void end_step(Row row);
    // Ends a step that only read registers, behind a taken branch.
    void end_shadow();

    // Those of the step that is under way. A store's result is its data.
    const Words &values() const { return step_.values; }
    const Words &result() const { return step_.stores ? step_.second : step_.result; }
    // The values that the next step will meet as a neighbour.
    Words in_flight() const;
    void append_residue(std::vector<Bit> &bits) const;
    // After unknown code, any register may be the one that was last stored or was last an operand.
    void forget_registers() { stored_register_ = operand_register_ = ANY_REGISTER; }

  private:
    static constexpr uint32_t ANY_REGISTER = NOWHERE - 1;

    // A register's old value, which the register file holds for this many more steps.
    struct Outdated {
        uint32_t index;
        Held word;
        unsigned steps;
    };

    struct Step {
        Words operands, first, second, result, written;
        Words values; // all of those, the shifted operand, and what is transferred
        Words old_registers, old_memory, transferred;
        Words outdated; // of the registers that it names
        std::vector<uint32_t> destinations;
        uint32_t last_read = NOWHERE;
        uint32_t second_register = NOWHERE;
        bool stores = false;
        bool is_shadow = false;
    };

    void add(Words &words, const Word &word) const;
    void meet(const Words &earlier, const Words &later, Part part);
    void join(const Words &earlier, const Words &later, Part part);
    void keep(Part part, const Words &words, bool replaces);
    void latch(Part part, const Words &words, bool replaces);
    void meet_neighbours();
    void load_latches(Row row);
    void linger(Row row);
    void name(uint32_t index);
    void read_ports(Row row);

    Probes &probes_;
    bool lingers_;
    Step step_;
    std::vector<Step> neighbours_; // the last step, and the passive ones since
    std::array<Words, LAST_STORE + 1> held_;
    std::vector<Outdated> outdated_;
    uint32_t stored_register_ = NOWHERE;
    uint32_t operand_register_ = NOWHERE;
};

} // namespace mascon::machine
