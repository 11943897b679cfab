#include "machine/pipeline.h"

#include <algorithm>

namespace mascon::machine {
namespace {

bool transfers(Row row) {
    return row >= Row::ACCESS;
}

} // namespace

void Pipeline::add(Words &words, const Word &word) const {
    if (probes_.is_labelled(word) && !holds(words, word))
        words.push_back({word, probes_.address()});
}

// An entry has no steps yet during the step that makes it.
void Pipeline::name(uint32_t index) {
    for (const Outdated &old : outdated_)
        if (old.index == index && old.steps != 0 && !holds(step_.outdated, old.word.bits))
            step_.outdated.push_back(old.word);
}

void Pipeline::read(uint32_t index, const Word &value) {
    name(index);
    step_.last_read = index;
    add(step_.operands, value);
    add(step_.values, value);
}

void Pipeline::write(uint32_t slot, const Word &before, const Word &after) {
    add(step_.values, after);
    if (slot < REGISTERS || slot == DISCARDED) {
        name(slot);
        if (lingers_ && probes_.is_labelled(before))
            outdated_.push_back({slot, {before, probes_.address()}, 0});
        add(step_.old_registers, before);
        add(step_.written, after);
        step_.destinations.push_back(slot);
    } else if (slot == BUS_A) {
        add(step_.first, after);
    } else if (slot == BUS_B) {
        add(step_.second, after);
        step_.second_register = step_.last_read;
    } else if (slot == ALU) {
        add(step_.result, after);
    }
}

void Pipeline::transfer(const Word &word, bool stores) {
    add(step_.transferred, word);
    step_.stores = stores;
}

// Each earlier word with each later one, unless a probe on neighbours has seen the two already.
void Pipeline::meet(const Words &earlier, const Words &later, Part part) {
    for (const Held &old : earlier) {
        const bool is_near =
            holds(step_.values, old.bits) ||
            std::any_of(neighbours_.begin(), neighbours_.end(),
                        [&](const Step &other) { return holds(other.values, old.bits); });
        for (const Held &fresh : later)
            if (old.bits != fresh.bits && !(is_near && holds(step_.values, fresh.bits)))
                probes_.together({&old.bits, &fresh.bits}, {part_wire(part), old.writer});
    }
}

// All of these words in one probe.
void Pipeline::join(const Words &earlier, const Words &later, Part part) {
    if (later.empty())
        return;
    const Words all = united(earlier, later);
    std::vector<const Word *> words;
    for (const Held &held : all)
        words.push_back(&held.bits);
    probes_.together(words, {part_wire(part), earlier.empty() ? NOWHERE : earlier[0].writer});
}

void Pipeline::keep(Part part, const Words &words, bool replaces) {
    held_[part] = replaces ? words : united(words, held_[part]);
}

void Pipeline::latch(Part part, const Words &words, bool replaces) {
    meet(held_[part], words, part);
    keep(part, words, replaces);
}

// Rule 1.
void Pipeline::meet_neighbours() {
    bool is_alone = true;
    for (const Step &other : neighbours_) {
        if (!other.values.empty()) {
            is_alone = false;
            join(other.values, step_.values,
                 other.is_shadow || step_.is_shadow ? BRANCH_SHADOW : NEIGHBOURS);
            join(other.values, step_.old_registers, OLD_DESTINATION);
        }
        if (!other.old_registers.empty())
            join(other.old_registers, step_.values, OLD_DESTINATION);
        if (lingers_)
            meet(united(other.old_registers, other.old_memory),
                 united(step_.old_registers, step_.old_memory), OLD_DESTINATION);
    }
    if (is_alone)
        join({}, step_.values, NEIGHBOURS);
}

// Rule 2.
void Pipeline::load_latches(Row row) {
    const bool is_certain = row == Row::BINARY || row == Row::ACCESS;
    const Words none;
    const Words &destination = lingers_ ? step_.old_registers : none;
    if (row == Row::BINARY || transfers(row)) {
        const bool loads = transfers(row) && !step_.stores;
        latch(LATCH_A, united(step_.first, step_.old_memory), is_certain);
        latch(LATCH_B, loads ? united(step_.second, destination) : step_.second,
              is_certain && !loads);
    } else {
        latch(LATCH_A, united(step_.operands, destination), false);
        latch(LATCH_B, step_.operands, false);
    }
    latch(RESULT, step_.result, row != Row::PASSIVE && row <= Row::ACCESS);
    latch(MEMORY_BUS, step_.transferred, transfers(row));
    latch(WRITE_BACK, step_.written,
          row != Row::PASSIVE && !step_.stores && !step_.destinations.empty());
}

// Rule 3.
void Pipeline::linger(Row row) {
    const Words &operand = transfers(row)       ? step_.transferred
                           : row == Row::BINARY ? step_.second
                                                : step_.operands;
    for (const Part part : {LAST_LOAD, LAST_MOVE, LAST_OPERAND, LAST_STORE}) {
        meet(held_[part], operand, part);
        if (row == Row::STACK)
            keep(part, operand, false);
    }
    const auto is_written = [&](uint32_t index) {
        return index == ANY_REGISTER ||
               std::count(step_.destinations.begin(), step_.destinations.end(), index) != 0;
    };
    if (transfers(row))
        keep(step_.stores ? LAST_STORE : LAST_LOAD, operand, true);
    if (step_.stores)
        stored_register_ = step_.second_register;
    else if (is_written(stored_register_))
        keep(LAST_STORE, step_.written,
             step_.destinations.size() == 1 && stored_register_ != ANY_REGISTER);
    if (row == Row::MOVE || row == Row::COPY)
        keep(LAST_MOVE, operand, row == Row::MOVE);
    if (row == Row::BINARY || row == Row::UNARY || row == Row::COPY)
        keep(LAST_OPERAND, operand, row == Row::BINARY);
    if (row == Row::BINARY)
        operand_register_ = step_.second_register;
    else if ((transfers(row) || row == Row::MOVE) && is_written(operand_register_))
        keep(LAST_OPERAND, step_.written, false);
}

// Rule 5.
void Pipeline::read_ports(Row row) {
    for (const Step &other : neighbours_) {
        if (!other.outdated.empty())
            meet(other.outdated,
                 united(united(step_.operands, step_.old_registers), step_.outdated), READ_PORT);
        meet(other.operands, step_.outdated, READ_PORT);
    }
    std::vector<Outdated> left;
    for (Outdated &old : outdated_) {
        old.steps = old.steps == 0 ? (transfers(row) ? 2 : 1) : old.steps - (row != Row::PASSIVE);
        if (old.steps != 0)
            left.push_back(old);
    }
    outdated_ = std::move(left);
}

void Pipeline::end_step(Row row) {
    if (!lingers_)
        step_.old_memory.clear();
    load_latches(row);
    if (lingers_)
        linger(row);
    meet_neighbours();
    read_ports(row);
    if (row != Row::PASSIVE)
        neighbours_.clear();
    if (!step_.values.empty() || !step_.old_registers.empty() || !step_.old_memory.empty() ||
        !step_.outdated.empty())
        neighbours_.push_back(std::move(step_));
    step_ = {};
}

void Pipeline::end_shadow() {
    step_.is_shadow = true;
    end_step(Row::PASSIVE);
}

Words Pipeline::in_flight() const {
    Words words;
    for (const Step &step : neighbours_)
        words = united(std::move(words), step.values);
    return words;
}

void Pipeline::append_residue(std::vector<Bit> &bits) const {
    for (const Words &words : held_)
        append_bits(bits, words);
    for (const Step &step : neighbours_)
        for (const Words *words :
             {&step.values, &step.old_registers, &step.old_memory, &step.outdated})
            append_bits(bits, *words);
    for (const Outdated &old : outdated_)
        append_bits(bits, {old.word});
}

} // namespace mascon::machine
