// Neighbouring instructions and the latches between them.
#include "pipeline.h"

#include <algorithm>

namespace mascon::gen {
namespace {

Registers named_by(const Instruction &instruction) {
    return register_bit(instruction.target) | register_bit(instruction.other_target) |
           register_bit(instruction.first) | register_bit(instruction.second);
}

std::array<Taint, 2> outdated(const State &state, const Instruction &instruction) {
    const Registers named = named_by(instruction);
    const Write &last = state.written, &earlier = state.written_earlier;
    return {(named & register_bit(last.place)) != 0 ? last.old : Taint{},
            (named & register_bit(earlier.place)) != 0 && earlier.is_load ? earlier.old : Taint{}};
}

Taint old_value(const State &state, int place, const Step &step) {
    if (place == NONE)
        return 0;
    return state.holds[place] == 0 ? step.last_pass : state.holds[place];
}

Write overwrite(State &state, int place, const Step &step) {
    if (place == NONE)
        return {};
    const Write write{place, old_value(state, place, step), step.loads};
    state.holds[place] = step.result;
    return write;
}

} // namespace

Pipeline::Pipeline(Oracle oracle, Rules rules)
    : oracle(std::move(oracle)), rules(std::move(rules)) {
    places_.fill(NONE);
    for (size_t place = 0; place < this->rules.numbers.size(); ++place)
        places_.at(this->rules.numbers[place]) = static_cast<int>(place);
}

bool Pipeline::allows(Words words, Taint word, Width width) {
    for (; words >= FIRST_LIST; words = lists_[words - FIRST_LIST].second)
        if (!oracle.allows(lists_[words - FIRST_LIST].first, word, width))
            return false;
    return oracle.allows(static_cast<Taint>(words), word, width);
}

Width Pipeline::width_of(int latch) const {
    if (latch == RESTORED_ON_BUS || latch == RESTORED_BY_LOAD)
        return rules.frame_width;
    return latch == ZERO ? Width::WHOLE : Width::USUAL;
}

Words Pipeline::with(Words words, Taint word) {
    if (word == 0 || words == 0 || words == word)
        return words | word;
    const auto fresh = static_cast<Words>(FIRST_LIST + lists_.size());
    const auto [known, is_new] = known_lists_.try_emplace(uint64_t{words} << 16 | word, fresh);
    if (is_new)
        lists_.emplace_back(word, words);
    return known->second;
}

bool Pipeline::permits(const State &state, const Step &step) {
    if (step.admits_interrupts && std::any_of(state.holds.begin(), state.holds.begin() + FIRST_SLOT,
                                              [](Taint held) { return held != 0; }))
        return false;
    // Both registers that one clear has overwritten would join these values in one probe.
    if (state.other_written.place != NONE && step.values != 0)
        return false;
    return oracle.allows(steps[state.last].values, step.values) &&
           oracle.allows(state.written.old, step.values) &&
           std::all_of(step.meets.begin(), step.meets.end(), [&](const Drive &drive) {
               return allows(state.latches[drive.first], drive.second, width_of(drive.first));
           });
}

bool Pipeline::permits_registers(const State &state, const Instruction &instruction) {
    const Step &step = steps[instruction.step];
    if (step.only_clears && instruction.second != NONE && state.holds[instruction.second] != 0)
        return false;
    const Taint old = old_value(state, instruction.target, step);
    if (instruction.other_target != NONE) {
        const Taint other = state.holds[instruction.other_target];
        if (steps[state.last].values != 0 || !oracle.allows(old, other) ||
            !may_overwrite(state, instruction, other))
            return false;
    }
    return may_overwrite(state, instruction, old) &&
           fits_among(instruction.target, step.result,
                      [&](int place) { return state.holds[place]; }) &&
           frames_allow(state, instruction) &&
           (!rules.glitches || step.is_passive || glitches_allow(state, instruction, old)) &&
           (!rules.reads_fields || fields_allow(state, instruction)) &&
           (!rules.decodes_late || decoder_allows(state, instruction));
}

bool Pipeline::may_overwrite(const State &state, const Instruction &instruction, Taint old) {
    const Step &step = steps[instruction.step];
    return oracle.allows(old, step.result) && oracle.allows(old, steps[state.last].values) &&
           oracle.allows(old, step.if_skipped) &&
           (!rules.lingers ||
            (oracle.allows(old, state.written.old) && oracle.allows(old, state.other_written.old) &&
             outdated_allow(state, instruction, old))) &&
           (step.takes_old == NONE || allows(state.latches[step.takes_old], old, Width::USUAL));
}

bool Pipeline::outdated_allow(const State &state, const Instruction &instruction, Taint old) {
    const std::array<Taint, 2> now = outdated(state, instruction);
    // These two cases are rare, so they are avoided and not followed.
    if ((named_by(instruction) & register_bit(state.other_written.place)) != 0 ||
        (steps[instruction.step].is_passive && (now[0] != 0 || now[1] != 0)))
        return false;
    for (const Taint before : state.outdated)
        for (const Taint word : {steps[instruction.step].operands, old, now[0], now[1]})
            if (!oracle.allows(before, word))
                return false;
    return oracle.allows(steps[state.last].operands, now[0]);
}

// A glitch shows the operands of two consecutive instructions and an overwritten register; in
// whole words, unless both instructions are bitwise.
bool Pipeline::glitches_allow(const State &state, const Instruction &instruction, Taint old) {
    const Step &last = steps[state.last], &step = steps[instruction.step];
    const Taint before = last.stores ? 0 : state.written.old;
    if (step.loads)
        return oracle.allows(old, step.result, Width::WHOLE) &&
               oracle.allows(last.operands, before, Width::WHOLE);
    const Width width = last.bitwise && step.bitwise ? Width::USUAL : Width::WHOLE;
    old = step.stores ? 0 : old;
    const int written = state.written.place;
    if (written != NONE && (written == instruction.first || written == instruction.second))
        return oracle.allows(last.operands, step.operands, before, old, width);
    return oracle.allows(last.operands, step.operands, before, 0, width) &&
           oracle.allows(last.operands, step.operands, old, 0, width);
}

void Pipeline::follow_registers(State &state, const Instruction &instruction) {
    const Step &step = steps[instruction.step];
    const Registers written = register_bit(instruction.target);
    if (step.stores)
        state.stored = register_bit(instruction.second);
    else if ((state.stored & written) != 0) {
        const bool is_replaced = state.stored == written && instruction.other_target == NONE;
        Words &latch = state.latches[STORED_REGISTER];
        latch = with(is_replaced ? 0 : latch, step.result);
    }
    if (step.two_registers)
        state.operand = register_bit(instruction.second);
    else if ((state.operand & written) != 0 && (step.loads || step.moves))
        state.latches[LAST_OPERAND] = with(state.latches[LAST_OPERAND], step.result);
}

void Pipeline::execute(State &state, const Instruction &instruction) {
    const Step &step = steps[instruction.step];
    if (rules.reads_fields || rules.decodes_late)
        follow_ports(state, instruction);
    if (step.is_passive)
        return;
    for (const auto &[latch, word] : step.sets)
        state.latches[latch] = word;
    for (const auto &[latch, word] : step.gains)
        state.latches[latch] = with(state.latches[latch], word);
    if (rules.lingers)
        state.outdated = outdated(state, instruction);
    const bool stays_on_ports = rules.reads_fields || state.written.is_load;
    const bool is_register = register_bit(state.written.place) != 0;
    state.written_earlier = stays_on_ports && is_register ? state.written : Write{};
    state.written = overwrite(state, instruction.target, step);
    state.other_written = overwrite(state, instruction.other_target, step);
    if (step.takes_old != NONE) {
        Words &latch = state.latches[step.takes_old];
        latch = with(with(latch, state.written.old), state.other_written.old);
    }
    if (rules.lingers)
        follow_registers(state, instruction);
    follow_frames(state, instruction);
    state.last = instruction.step;
}

std::optional<State> Pipeline::run(State state, const std::vector<Instruction> &code) {
    for (const Instruction &instruction : code) {
        if (!permits(state, steps.at(instruction.step)) || !permits_registers(state, instruction))
            return std::nullopt;
        execute(state, instruction);
    }
    return state;
}

State Pipeline::aged(State state, const std::function<Taint(Taint)> &age) {
    const auto make_older = [&](Taint &word) { word = word == 0 ? 0 : age(word); };
    std::for_each(state.holds.begin(), state.holds.begin() + FIRST_CELL, make_older);
    std::fill(state.holds.begin() + FIRST_CELL, state.holds.end(), 0);
    for (Write *write : {&state.written, &state.other_written, &state.written_earlier})
        make_older(write->old);
    std::for_each(state.outdated.begin(), state.outdated.end(), make_older);
    std::for_each(state.stray.begin(), state.stray.end(), make_older);
    for (Versions &port : state.ports)
        std::for_each(port.begin(), port.end(), make_older);
    for (Words &latch : state.latches) {
        Words older = 0;
        for (; latch >= FIRST_LIST; latch = lists_[latch - FIRST_LIST].second)
            older = with(older, age(lists_[latch - FIRST_LIST].first));
        latch = with(older, age(static_cast<Taint>(latch)));
    }
    return state;
}

} // namespace mascon::gen
