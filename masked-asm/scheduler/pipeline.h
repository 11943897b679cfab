// A core's state between instructions, and which instruction may come next.
// What each instruction drives comes from mascon_gen/pipelines.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "oracle.h"

namespace mascon::gen {

// As in mascon_gen/pipelines/base.py and mascon_gen/schedule.py.
constexpr int STORED_REGISTER = 0, LAST_OPERAND = 1, LAST_LOAD = 2, ZERO = 3, MEMORY_BUS = 4,
              STORE_BUS = 5, RESTORED_ON_BUS = 6, RESTORED_BY_LOAD = 7, LATCHES = 15;
// Places are the registers, then the stack slots, then cells behind pointers.
constexpr int FIRST_SLOT = 32, FIRST_CELL = 112, PLACES = 200;
constexpr int NONE = -1;
constexpr int PORTS = 3;

using Drive = std::pair<int, Taint>;
using Registers = uint32_t; // a bit for each

constexpr Registers register_bit(int place) {
    return place >= 0 && place < FIRST_SLOT ? 1U << place : 0;
}

template <typename Test> bool all_of(Registers registers, Test test) {
    for (; registers != 0; registers &= registers - 1)
        if (!test(__builtin_ctz(registers)))
            return false;
    return true;
}

// The bits of an instruction that can address a read port: see mascon_gen/encodings.py.
struct Encoding {
    uint32_t bits = 0;
    uint32_t target = 0, first = 0, second = 0, slot = 0; // what each number is multiplied by
    std::array<int, PORTS> fields{NONE, NONE, NONE};      // the lowest bit of each port's address
};

// What an instruction shows, whatever its registers.
struct Step {
    Taint operands = 0, result = 0, values = 0;
    Taint if_skipped = 0; // what the destination's old value would then be computed with
    Taint last_pass = 0;  // what it left in its slot one pass earlier, if nothing else has used it
    std::vector<Drive> meets, sets, gains;
    int takes_old = NONE;
    Encoding encoding;
    bool loads = false, stores = false, moves = false, two_registers = false, bitwise = false;
    bool only_clears = false;
    bool is_passive = false; // the instructions on either side of it are still neighbours
    bool admits_interrupts = false;
};

struct Instruction {
    int step = 0, target = NONE, first = NONE, second = NONE;
    int operation = NONE, from_slot = FIRST_SLOT;
    int other_target = NONE; // of a clear that writes two registers
    int encoded_as = NONE;   // for a clear that erases a cell, the step of the store that follows
};

struct Rules {
    bool lingers;      // Cortex-M: destinations are read, and two latches follow a register
    bool glitches;     // Ibex
    bool loads_stream; // a load takes a second cycle unless it follows one, and a store does not
    bool reads_fields; // RV32: the read ports follow their fields in every format
    bool decodes_late; // Thumb: an instruction is first decoded in the format of the one before
    std::vector<int> numbers;              // of each register, in an encoding
    std::vector<Registers> neighbours;     // which each register meets at all times
    std::vector<Registers> bit_neighbours; // and those which it meets bit by bit only
    Registers saved_first, restored_last;  // by an interrupt
    Width frame_width;                     // of a probe on those
};

// A latch holds a taint or, above those, the number of a list of them.
using Words = uint32_t;
// A register's value, and what it held before each of the last two instructions that wrote it.
using Versions = std::array<Taint, 3>;

struct Write {
    int place = NONE;
    Taint old = 0;
    bool is_load = false;
};

struct State {
    std::array<Taint, PLACES> holds{};
    std::array<Words, LATCHES> latches{};
    int last = 0;
    Write written, other_written, written_earlier; // by the last instruction, and the one before
    // A read port shows a register's old value until the write is through. A load's takes longer.
    std::array<Taint, 2> outdated{};
    Registers stored = 0, operand = 0; // that those latches may follow
    // What the last instruction's fields addressed, and which of that was not its operand.
    std::array<Versions, PORTS> ports{};
    Versions stray{};
    int format = 0; // the step whose encoding it had
};

class Pipeline {
  public:
    Pipeline(Oracle oracle, Rules rules);

    // Whatever registers it takes.
    bool permits(const State &state, const Step &step);
    // With the registers that it has, given that its step is permitted.
    bool permits_registers(const State &state, const Instruction &instruction);
    void execute(State &state, const Instruction &instruction);
    // The state afterwards, unless shares meet on the way.
    std::optional<State> run(State state, const std::vector<Instruction> &code);
    // As a loop's next pass sees it. Cells are forgotten, since their pointers have moved.
    State aged(State state, const std::function<Taint(Taint)> &age);
    // The registers that meet the values of `step`, whichever it names, and whether one may.
    bool may_be_exposed(const Step &step, Taint value);
    Registers exposed_during(const Step &step) const;
    // The registers that should not hold `value` while `step` runs.
    Registers unfit_during(const Step &step, Taint value);

    // Whether a register can take `value`, if the others hold what `held` says.
    template <typename Held> bool fits_among(int target, Taint value, Held held) {
        const auto may_neighbour = [&](int other) { return oracle.allows(held(other), value); };
        const auto may_line_up = [&](int other) {
            return oracle.allows(held(other), value, Width::ONE_BIT);
        };
        return value == 0 || register_bit(target) == 0 ||
               (all_of(rules.neighbours[target], may_neighbour) &&
                all_of(rules.bit_neighbours[target], may_line_up));
    }

    int cycles(int last, const Step &step) const {
        if (rules.loads_stream)
            return step.loads && !steps[last].loads ? 2 : 1;
        return step.loads || step.stores ? 2 : 1;
    }

    Oracle oracle;
    Rules rules;
    std::vector<Step> steps{Step{}};

  private:
    static constexpr Words FIRST_LIST = 1 << 16;

    // pipeline.cpp
    bool allows(Words words, Taint word, Width width);
    Width width_of(int latch) const;
    Words with(Words words, Taint word);
    bool may_overwrite(const State &state, const Instruction &instruction, Taint old);
    bool glitches_allow(const State &state, const Instruction &instruction, Taint old);
    bool outdated_allow(const State &state, const Instruction &instruction, Taint old);
    void follow_registers(State &state, const Instruction &instruction);
    // neighbours.cpp
    bool frames_allow(const State &state, const Instruction &instruction);
    void follow_frames(State &state, const Instruction &instruction);
    // ports.cpp
    const Encoding &encoding_of(const Instruction &instruction) const;
    uint32_t word_of(const Instruction &instruction) const;
    int addressed(uint32_t word, int field) const;
    Versions versions(const State &state, int place) const;
    bool all_allowed(const Versions &some, const Versions &others);
    bool fields_allow(const State &state, const Instruction &instruction);
    bool stray_allows(const State &state, const Step &step, const Versions &stray);
    bool decoder_allows(const State &state, const Instruction &instruction);
    void follow_ports(State &state, const Instruction &instruction);

    std::array<int, 32> places_{};               // of each register's number
    std::vector<std::pair<Taint, Words>> lists_; // a word, and the rest
    std::unordered_map<uint64_t, Words> known_lists_;
};

} // namespace mascon::gen
