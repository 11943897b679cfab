// Words that some part of a core holds, and the names of those parts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "machine/word.h"

namespace mascon::machine {

// Where two words meet, if not in a slot or in memory. wires.py has the same order.
enum Part : uint8_t {
    NEIGHBOURS,
    OLD_DESTINATION,
    LATCH_A,
    LATCH_B,
    RESULT,
    MEMORY_BUS,
    WRITE_BACK,
    READ_PORT,
    LAST_LOAD,
    LAST_MOVE,
    LAST_OPERAND,
    LAST_STORE,
    BRANCH_SHADOW,
    DECODER_GLITCH,
    REGISTER_PAIR,
    PORT_1,
    PORT_2,
    BOTH_PORTS,
    SUM_OF_PORTS,
    FRAME_NEIGHBOURS,
    FRAME_START,
    FRAME_END,
    FRAME_ON_STACK,
    FRAME_ON_FRAME,
};

struct Held {
    Word bits;
    uint32_t writer; // the address of the instruction that brought it there
};
using Words = std::vector<Held>; // labelled and distinct

inline bool holds(const Words &words, const Word &word) {
    return std::any_of(words.begin(), words.end(),
                       [&](const Held &held) { return held.bits == word; });
}

inline Words united(Words words, const Words &more) {
    for (const Held &held : more)
        if (!holds(words, held.bits))
            words.push_back(held);
    return words;
}

inline void append_bits(std::vector<Bit> &bits, const Words &words) {
    for (const Held &held : words)
        bits.insert(bits.end(), held.bits.begin(), held.bits.end());
}

} // namespace mascon::machine
