// Executes micro-operations on symbolic words, and shows each write of a probed slot to the engine.
// It knows no instruction set: a decoder turns each instruction into micro-operations once.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "machine/choice.h"
#include "machine/interrupts.h"
#include "machine/ports.h"

namespace mascon::machine {

enum class Micro : uint8_t {
    MOVE,
    XOR,
    AND,
    OR,
    ADD,   // a + b + bit 0 of c
    CARRY, // the carry out of that sum
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_SIGNED,
    ROTATE,
    NONZERO,
    OPAQUE,  // a function that is known only by its values, so it must not touch a secret
    LOAD,    // b bytes at a, which must be a multiple of c
    STORE,   // b bytes of d at a, which must be a multiple of c
    REQUIRE, // end the instruction unless bit 0 of a is set
    JUMP,
    NEXT_WORD, // of a transfer of several, which is a step and a cycle of its own; a is its Row, if
               // given
    REFUSE,    // the model cannot follow the instruction, unless a is certain to be 0
};

// A source is a slot, or the complement of a constant.
struct MicroOp {
    Micro code;
    uint32_t target;
    std::vector<int64_t> sources;
    std::function<uint32_t(std::vector<uint32_t>)> function;
};

struct Decoded {
    uint32_t size = 0; // 0 if the instruction is refused
    Row row = Row::PASSIVE;
    uint32_t next_state = 0;
    std::vector<MicroOp> operations;
    std::string refusal;
    Selection selection;
};

// Given the program counter, the four bytes there, and the state that the last instruction left:
// ARM's IT block, or 0 after a jump. Bit 0 of the counter is ARM's Thumb bit.
using Decoder = std::function<Decoded(uint32_t, uint32_t, uint32_t)>;

struct Stop {
    std::string reason; // as in cores/interface.py
    uint32_t address = 0;
    std::string detail;
};

struct Halt : std::runtime_error {
    Halt(const char *why, const std::string &detail) : std::runtime_error(detail), reason(why) {}
    const char *reason;
};

struct Leakage {
    bool transitions; // and the flags
    bool pipeline;
    bool lingers; // see Pipeline
    bool whole_words;
    bool addresses; // one that shares reach is probed whole, where it would otherwise be a leak
    RegisterPairs register_pairs; // that meet at all times, in the pipeline model
};

class Processor {
  public:
    using Access = std::tuple<uint32_t, uint32_t, bool>; // address, size, and whether it writes

    Processor(Engine &engine, Decoder decoder, uint32_t entry, Leakage leakage);

    void map(Memory::Region region) { memory_.map(std::move(region)); }
    const Word &slot(uint32_t index);
    // These two place inputs: a probe sees the new value, and the change only if it `overwrites`.
    // A register is overwritten as by a load.
    void set_slot(uint32_t index, const Word &bits, bool overwrites);
    void write(uint32_t address, const std::vector<Bit> &bits, bool overwrites);
    std::vector<Bit> read(uint32_t address, uint32_t size);

    // The labelled bits in the registers, buses, flags and latches.
    std::vector<Bit> residue() const;
    const Memory &memory() const { return memory_; }
    // These two stand in for code that has a proof of its own. After `forget`, the slots and the
    // stack from `begin` to `end` hold arbitrary public values.
    void forget(const std::vector<uint32_t> &slots, uint32_t begin, uint32_t end);
    void jump(uint32_t counter);

    // From now on, or no longer. They must be taken from before the first input is placed.
    void take_interrupts(std::optional<Handlers> handlers);
    std::map<unsigned, uint32_t> interrupt_gaps() const;

    Stop run(const std::unordered_set<uint32_t> &stops, uint32_t max_cycles);
    uint32_t counter() const { return counter_; }
    uint32_t state() const { return state_; }
    // The four bytes at the program counter, in the concrete run.
    uint32_t fetched() { return value_of(engine_, code_at(address())); }
    // The loads and stores of the last instruction, in the concrete run.
    const std::vector<Access> &accesses() const { return accesses_; }
    uint32_t cycles() const { return cycle_; }
    bool saw_zero_flag() const { return probes_.saw_zero_flag(); }
    bool was_unaligned() const { return was_unaligned_; }
    bool saw_masked_address() const { return saw_masked_address_; }
    Place place_of(const Site &site) const { return probes_.place_of(site); }
    // By an instruction's address: 1 if it ran to its end, plus 2 if its condition ever failed.
    const std::unordered_map<uint32_t, unsigned> &outcomes() const { return outcomes_; }
    // The wires of the registers and words that were read before an instruction wrote them.
    const std::unordered_set<uint32_t> &inputs_read() const { return inputs_read_; }
    // By an instruction's address: the labelled values that it has loaded.
    const std::unordered_map<uint32_t, std::vector<Word>> &loaded() const { return loaded_; }

  private:
    uint32_t address() const { return counter_ & ~1U; }
    Word code_at(uint32_t address);
    const Decoded &fetch();
    Word source(const MicroOp &operation, size_t index);
    void step();
    void skip(const Decoded &decoded);
    void read_shadow(uint32_t counter);
    void transfer(const Word &word, bool stores);
    void end_step(Row row);
    Word compute(const MicroOp &operation);
    Word shift(Micro code, const Word &a, const Word &amount);
    Word opaque(const std::vector<Word> &inputs, uint32_t value);
    uint32_t steer(const Word &word, SiteKind kind, const char *what);
    // In access.cpp.
    Word probe_address(const Word &address);
    Choice begin_access(const MicroOp &operation, bool writes);
    void renew(uint32_t address);
    Word load(const MicroOp &operation);
    void store(const MicroOp &operation);

    Cell &mapped_cell(uint32_t address);
    void assign(uint32_t index, const Word &bits);
    void replace(Cell &cell, const Word &bits, uint32_t wire);
    void set_flag(uint32_t index, const Word &bits);

    Engine &engine_;
    Decoder decoder_;
    Memory memory_;
    std::vector<Cell> slots_;
    // By the state and the program counter.
    std::unordered_map<uint64_t, Decoded> decoded_, shadows_;
    Probes probes_;
    std::optional<Pipeline> pipeline_;
    std::optional<Ports> ports_;
    std::optional<Interrupts> interrupts_;
    std::unordered_map<uint32_t, unsigned> outcomes_;
    std::unordered_set<uint32_t> inputs_read_;
    std::unordered_map<uint32_t, std::vector<Word>> loaded_;
    std::vector<Access> accesses_;
    uint32_t counter_;
    uint32_t state_ = 0;
    uint32_t cycle_ = 0;
    Slots is_set_;
    Slots written_; // by this step
    RegisterPairs register_pairs_;
    Word last_address_{};
    std::minstd_rand fresh_values_;
    bool was_unaligned_ = false;
    bool saw_masked_address_ = false;
    bool stopped_ = false;
    bool transitions_;
    bool is_arm_;
    bool observes_addresses_;
};

} // namespace mascon::machine
