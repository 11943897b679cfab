// Registers that meet without being named: in the register file, and in an interrupt's frame.
#include "pipeline.h"

namespace mascon::gen {

// An interrupt may come before and after this instruction. The register that it saves first then
// follows the last access on the memory buses, and the one that it restores last precedes the next.
bool Pipeline::frames_allow(const State &state, const Instruction &instruction) {
    const Step &step = steps[instruction.step];
    const Taint values = rules.lingers ? step.values : 0;
    const Words on_bus = step.loads || step.stores ? step.result : state.latches[MEMORY_BUS];
    const Words stored = step.stores ? step.result : state.latches[STORE_BUS];
    const auto may_be_saved = [&](int place) {
        const bool is_written = place == instruction.target || place == instruction.other_target;
        const Taint held = is_written ? step.result : state.holds[place];
        return held == 0 ||
               (oracle.allows(values, held, rules.frame_width) &&
                allows(on_bus, held, rules.frame_width) && allows(stored, held, rules.frame_width));
    };
    return all_of(rules.saved_first, may_be_saved) && all_of(rules.restored_last, [&](int place) {
               return oracle.allows(values, state.holds[place], rules.frame_width);
           });
}

// Every value that those registers have had since the last access may be the one on the bus.
void Pipeline::follow_frames(State &state, const Instruction &instruction) {
    const Step &step = steps[instruction.step];
    for (int place = 0; rules.restored_last >> place != 0; ++place) {
        if ((rules.restored_last & register_bit(place)) == 0)
            continue;
        Words &on_bus = state.latches[RESTORED_ON_BUS], &loaded = state.latches[RESTORED_BY_LOAD];
        if (place == instruction.target || step.loads || step.stores)
            on_bus = with(on_bus, state.holds[place]);
        if (place == instruction.target || step.loads)
            loaded = with(loaded, state.holds[place]);
    }
}

Registers Pipeline::exposed_during(const Step &step) const {
    if (rules.lingers || step.loads || step.stores)
        return rules.saved_first | rules.restored_last;
    const Encoding &encoding = step.encoding;
    const bool has_immediate = rules.reads_fields && encoding.second == 0;
    return has_immediate ? register_bit(addressed(encoding.bits, encoding.fields[1])) : 0;
}

bool Pipeline::may_be_exposed(const Step &step, Taint value) {
    const bool is_frame = rules.lingers || step.loads || step.stores;
    return oracle.allows(step.values, value, is_frame ? rules.frame_width : Width::WHOLE);
}

Registers Pipeline::unfit_during(const Step &step, Taint value) {
    Registers unfit = exposed_during(step);
    if (unfit != 0 && may_be_exposed(step, value))
        unfit = 0;
    if (rules.reads_fields && step.loads && value != 0 && !oracle.is_always_wide())
        for (int number = 0; number < 32; number += 4) // what the offset of a word can address
            unfit |= register_bit(places_[number]);
    return unfit;
}

} // namespace mascon::gen
