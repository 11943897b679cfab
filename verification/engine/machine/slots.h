// The places that micro-operations read and write. micro.py has the same numbers.
#pragma once

#include <bitset>
#include <cstdint>
#include <utility>
#include <vector>

namespace mascon::machine {

// The registers come first: 32 general ones, then 32 of the floating-point unit.
constexpr uint32_t FPU = 32;
constexpr uint32_t REGISTERS = 64;

enum Slot : uint8_t {
    BUS_A = REGISTERS,
    BUS_B,
    SHIFTER,
    ALU,
    LOAD_BUS,
    STORE_BUS,
    // A flag is kept as the word that it comes from: N and V are bit 31 of theirs, C is bit 0, and
    // Z is whether its word is zero.
    FLAG_N,
    FLAG_Z,
    FLAG_C,
    FLAG_V,
    FIRST_HIDDEN, // no probe sees this slot or a later one
    INTERRUPT_MASK = 76,
    DISCARDED = 79, // RISC-V's x0: what is written to it only crosses the write-back bus
    FIRST_TEMPORARY = 80,
};

using Slots = std::bitset<FIRST_TEMPORARY>;
using RegisterPairs = std::vector<std::pair<uint32_t, uint32_t>>;

} // namespace mascon::machine
