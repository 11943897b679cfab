// Executes micro-operations on symbolic words, and shows each write of a probed slot to the engine.
// It knows no instruction set: a decoder turns each instruction into micro-operations once.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "machine/memory.h"

namespace mascon::machine {

// Slots below FIRST_HIDDEN are probed: the registers, then the buses.
constexpr uint32_t REGISTERS = 32;
constexpr uint32_t LOAD_BUS = 36;
constexpr uint32_t STORE_BUS = 37;
constexpr uint32_t FIRST_HIDDEN = 38;
constexpr uint32_t SLOTS = 256;

enum class Code : uint8_t {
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
};

// A source is a slot, or the complement of a constant.
struct MicroOp {
    Code code;
    uint32_t target;
    std::vector<int64_t> sources;
    std::function<uint32_t(std::vector<uint32_t>)> function;
};

struct Decoded {
    uint32_t size = 0;
    std::vector<MicroOp> operations;
};

// Given the program counter and the four bytes there. Bit 0 of the counter is ARM's Thumb bit.
using Decoder = std::function<Decoded(uint32_t, uint32_t)>;

struct Stop {
    std::string reason; // as in machine.py
    uint32_t address = 0;
    std::string detail;
};

class Processor {
  public:
    Processor(Engine &engine, Decoder decoder, uint32_t entry, bool transitions, bool whole_words);

    void map(Memory::Region region) { memory_.map(std::move(region)); }
    const Word &slot(uint32_t index) const { return slots_.at(index).bits; }
    // These two place inputs: a probe sees the new value, but not the change.
    void set_slot(uint32_t index, const Word &bits);
    void write(uint32_t address, const std::vector<Bit> &bits);
    std::vector<Bit> read(uint32_t address, uint32_t size);

    Stop run(const std::unordered_set<uint32_t> &stops, uint32_t max_cycles);
    uint32_t cycles() const { return cycle_; }
    // The instruction that left the value that `site` saw replaced, or NOWHERE.
    uint32_t earlier_writer(const Site &site) const;
    // The places, as in a site, that were read before an instruction wrote them.
    const std::unordered_set<uint32_t> &inputs_read() const { return inputs_read_; }

  private:
    struct Replacement {
        uint32_t cycle, place, writer;
    };

    uint32_t address() const { return counter_ & ~1U; }
    Site site(uint32_t place, uint32_t kind) const { return {cycle_, address(), place, kind}; }
    const Decoded &fetch();
    Word source(const MicroOp &operation, size_t index);
    void step();
    Word compute(const MicroOp &operation);
    Word shift(Code code, const Word &a, const Word &amount);
    Word opaque(const std::vector<Word> &inputs, uint32_t value);
    uint32_t steer(const Word &word, uint32_t kind, const char *what);
    uint32_t begin_access(const MicroOp &operation, bool writes);
    Word load(const MicroOp &operation);
    void store(const MicroOp &operation);
    Cell &mapped_cell(uint32_t address);
    void assign(uint32_t index, const Word &bits);
    void replace(Cell &cell, const Word &bits, uint32_t place);
    void observe(const Word &before, const Word &after, uint32_t place, bool transition);

    Engine &engine_;
    Decoder decoder_;
    Memory memory_;
    std::vector<Cell> slots_;
    std::unordered_map<uint32_t, Decoded> decoded_;
    std::vector<Replacement> replacements_;
    std::unordered_set<uint32_t> inputs_read_;
    uint32_t counter_;
    uint32_t cycle_ = 0;
    unsigned accesses_ = 0; // by the current instruction
    bool stopped_ = false;
    bool transitions_;
    bool whole_words_;
};

} // namespace mascon::machine
