// Read ports that follow an instruction's bits, whether or not those name its operands.
#include <algorithm>

#include "pipeline.h"

namespace mascon::gen {
namespace {

bool is_register_field(const Encoding &encoding, int field) {
    const uint32_t lowest_bit = 1U << field;
    return ((encoding.target | encoding.first | encoding.second) & lowest_bit) != 0;
}

} // namespace

const Encoding &Pipeline::encoding_of(const Instruction &instruction) const {
    return steps[instruction.encoded_as == NONE ? instruction.step : instruction.encoded_as]
        .encoding;
}

uint32_t Pipeline::word_of(const Instruction &instruction) const {
    const Encoding &encoding = encoding_of(instruction);
    const auto number = [&](int place) {
        return register_bit(place) == 0 ? 0U : static_cast<uint32_t>(rules.numbers[place]);
    };
    const int slot = steps[instruction.step].stores ? instruction.target : instruction.from_slot;
    return encoding.bits + encoding.target * number(instruction.target) +
           encoding.first * number(instruction.first) +
           encoding.second * number(instruction.second) +
           encoding.slot * static_cast<uint32_t>(slot - FIRST_SLOT);
}

int Pipeline::addressed(uint32_t word, int field) const {
    const uint32_t mask = rules.reads_fields ? 31 : 7;
    return field == NONE ? NONE : places_[word >> field & mask];
}

Versions Pipeline::versions(const State &state, int place) const {
    if (place == NONE)
        return {};
    return {state.holds[place], state.written.place == place ? state.written.old : Taint{},
            state.written_earlier.place == place ? state.written_earlier.old : Taint{}};
}

bool Pipeline::all_allowed(const Versions &some, const Versions &others) {
    for (const Taint one : some)
        for (const Taint other : others)
            if (one != other && !oracle.allows(one, other))
                return false;
    return true;
}

// RV32: all that a port may show meets all that it may have shown one instruction earlier.
bool Pipeline::fields_allow(const State &state, const Instruction &instruction) {
    const Encoding &encoding = encoding_of(instruction);
    const uint32_t word = word_of(instruction);
    Versions stray{};
    for (int port = 0; port < 2; ++port) {
        const int field = encoding.fields[port];
        const Versions shown = versions(state, addressed(word, field));
        if (shown == Versions{})
            continue;
        if (!all_allowed(shown, state.ports[port]) || !all_allowed(shown, shown))
            return false;
        if (is_register_field(encoding, field))
            continue;
        if (port == 0) // only `lui` has bits there, so that is avoided and not followed
            return false;
        stray = shown;
    }
    return stray_allows(state, steps[instruction.step], stray);
}

// Hazard3 gates nothing, so its adder and multiplier take a stray register as an operand.
bool Pipeline::stray_allows(const State &state, const Step &step, const Versions &stray) {
    const Step &last = steps[state.last];
    const Taint now = step.loads ? 0 : step.operands, before = last.loads ? 0 : last.operands;
    if (!oracle.allows(now, stray[0], Width::WHOLE))
        return false;
    if (stray == Versions{} && state.stray == Versions{})
        return true;
    if (!oracle.is_always_wide()) {
        // A load adds its stray register into the result register, and hands that sum to a user.
        if (step.loads)
            return oracle.allows(stray[0], last.loads ? state.stray[0] : last.result, Width::WHOLE);
        return !last.loads || oracle.allows(state.stray[0], step.values, Width::WHOLE);
    }
    // With two shares, all the operands of two neighbours are kept apart.
    for (const Taint earlier : state.stray)
        if (!oracle.allows(earlier, step.values))
            return false;
    for (const Taint word : stray) {
        if (!oracle.allows(word, last.values))
            return false;
        for (const Taint earlier : state.stray)
            if (!oracle.allows(before, now, earlier, word, Width::WHOLE))
                return false;
    }
    return true;
}

// Thumb: the last instruction's fields pick registers from this one's bits, for a moment.
bool Pipeline::decoder_allows(const State &state, const Instruction &instruction) {
    const Encoding &encoding = encoding_of(instruction);
    const uint32_t word = word_of(instruction);
    for (int port = 0; port < PORTS; ++port) {
        const Versions glitch =
            versions(state, addressed(word, steps[state.format].encoding.fields[port]));
        if (glitch == Versions{})
            continue;
        const int field = encoding.fields[port];
        const bool reads = field != NONE && is_register_field(encoding, field);
        if (!all_allowed(glitch, state.ports[port]) ||
            (reads && !all_allowed(glitch, versions(state, addressed(word, field)))))
            return false;
    }
    return true;
}

void Pipeline::follow_ports(State &state, const Instruction &instruction) {
    const Encoding &encoding = encoding_of(instruction);
    const uint32_t word = word_of(instruction);
    state.stray = {};
    for (int port = 0; port < PORTS; ++port) {
        const int field = encoding.fields[port];
        const bool is_named = field != NONE && is_register_field(encoding, field);
        const bool reads = is_named || rules.reads_fields;
        state.ports[port] = reads ? versions(state, addressed(word, field)) : Versions{};
        if (!is_named && state.ports[port] != Versions{})
            state.stray = state.ports[port];
    }
    state.format = instruction.encoded_as == NONE ? instruction.step : instruction.encoded_as;
}

} // namespace mascon::gen
