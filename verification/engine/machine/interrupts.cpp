#include "machine/interrupts.h"

#include <algorithm>

namespace mascon::machine {
namespace {

// A handler saves registers no further than this below the stack pointer.
constexpr uint32_t FRAME_BYTES = 1024;
// Pairs of distant words grow with the square of a run, and few of them could be decided.
constexpr size_t MOST_PAIRS = 8192;
constexpr size_t MOST_SAVED = 8192;
// Their bits in ARM's saved status word.
constexpr unsigned N_BIT = 31, Z_BIT = 30, C_BIT = 29, V_BIT = 28;

uint32_t frame_floor(uint32_t stack_pointer) {
    return stack_pointer - std::min(stack_pointer, FRAME_BYTES);
}

Word in_lanes(const Word &word, unsigned lanes) {
    return make_word([&](unsigned i) { return (lanes >> i / 8 & 1) != 0 ? word[i] : ZERO; });
}

} // namespace

uint32_t Interrupts::stack_pointer() const {
    return probes_.value_of(slots_[handlers_.stack_pointer].bits);
}

bool Interrupts::is_masked() const {
    return slots_[INTERRUPT_MASK].bits[handlers_.mask_bit] == ONE;
}

unsigned Interrupts::unwritten(uint32_t address, unsigned lanes) const {
    const auto found = written_.find(address);
    return found == written_.end() ? lanes : lanes & ~found->second;
}

bool Interrupts::Saved::may_lie_at(uint32_t address) const {
    return frame_floor(stack_pointer) <= address && address < stack_pointer;
}

Words Interrupts::words_in(const std::vector<uint32_t> &slots) {
    Words words;
    for (const uint32_t slot : slots)
        probes_.add_share(words, slots_[slot].bits);
    return words;
}

// The shares that a frame would now get from these slots.
std::vector<Interrupts::Saved> Interrupts::frame(const Slots &slots) {
    std::vector<Saved> saved;
    const auto add = [&](const Word &bits, uint32_t slot) {
        if (probes_.holds_share(bits))
            saved.push_back({{bits, probes_.address()}, slot, last_stack_pointer_});
    };
    for (uint32_t slot = 0; slot < REGISTERS; ++slot)
        if (slots[slot])
            add(slots_[slot].bits, slot);
    if (slots[FLAG_N] || slots[FLAG_C] || slots[FLAG_V]) {
        Word status{};
        status[N_BIT] = slots_[FLAG_N].bits.back();
        status[C_BIT] = slots_[FLAG_C].bits.front();
        status[V_BIT] = slots_[FLAG_V].bits.back();
        add(status, FLAG_N);
    }
    if (slots[FLAG_Z])
        add(slots_[FLAG_Z].bits, FLAG_Z);
    return saved;
}

void Interrupts::overwrite(const Saved &old, const Saved &fresh, Part part) {
    if (old.word.bits == fresh.word.bits)
        return;
    if (++pairs_ > MOST_PAIRS) {
        note(TOO_MANY_PAIRS);
        return;
    }
    const Place place{part_wire(part), old.word.writer};
    const auto behind_z = [](const Saved &saved) {
        return saved.slot == FLAG_Z ? saved.word.bits : flag_word(saved.word.bits[Z_BIT]);
    };
    if (old.slot == FLAG_Z || fresh.slot == FLAG_Z)
        probes_.zero_flag(behind_z(old), behind_z(fresh), place);
    else
        probes_.together({&old.word.bits, &fresh.word.bits}, place);
}

void Interrupts::remember(std::vector<Saved> &history, const std::vector<Saved> &saved) {
    if (history.size() + saved.size() > MOST_SAVED)
        note(TOO_MANY_PAIRS);
    else
        history.insert(history.end(), saved.begin(), saved.end());
}

void Interrupts::transfer(const Word &word, bool stores) {
    probes_.add_share(transferred_, word);
    (stores ? has_stored_ : has_loaded_) = true;
}

void Interrupts::load(uint32_t address) {
    if (!handlers_.separate_frames || unwritten(address & ~3U, 1U << address % 4) == 0)
        return;
    const bool is_on_stack =
        frame_floor(last_stack_pointer_) <= address && address < first_stack_pointer_;
    const auto lies_there = [&](const Saved &saved) { return saved.may_lie_at(address); };
    if (has_unknown_frames_ ? is_on_stack
                            : std::any_of(ever_saved_.begin(), ever_saved_.end(), lies_there))
        note(LOAD_OF_FRAME);
}

void Interrupts::store(uint32_t address, const Word &after, unsigned lanes, bool is_certain) {
    if (!handlers_.separate_frames)
        return;
    const Saved fresh{{in_lanes(after, unwritten(address, lanes)), probes_.address()}, NOWHERE, 0};
    if (probes_.holds_share(fresh.word.bits)) {
        // Any buffer may be a caller's local variable, and so may once have been below the stack.
        if (has_unknown_frames_)
            note(STORE_ON_FRAME);
        for (const Saved &old : ever_saved_)
            if (old.may_lie_at(address))
                overwrite(old, fresh, FRAME_ON_STACK);
    }
    place(address, after, is_certain ? lanes : 0);
}

void Interrupts::place(uint32_t address, const Word &bits, unsigned lanes) {
    written_[address] |= lanes;
    if (probes_.holds_share(bits))
        shares_in_memory_[address] = {bits, probes_.address()};
    else
        shares_in_memory_.erase(address);
}

// A frame's first word follows the code's last on the buses, and its last word precedes the next.
void Interrupts::meet_ends(const Words &values, const Words &in_flight) {
    probes_.meet(restored_, values, part_wire(FRAME_END));
    if (has_loaded_ || has_stored_) {
        probes_.meet(std::exchange(before_transfer_, {}), transferred_, part_wire(FRAME_END));
        on_bus_ = transferred_;
    }
    if (has_loaded_)
        probes_.meet(std::exchange(before_load_, {}), transferred_, part_wire(FRAME_END));
    if (has_stored_)
        last_stored_ = transferred_;
    if (const Words first = words_in(handlers_.stored_first); !first.empty())
        probes_.meet(united(united(on_bus_, last_stored_), in_flight), first,
                     part_wire(FRAME_START));
    restored_ = words_in(handlers_.loaded_last);
    before_transfer_ = united(std::move(before_transfer_), restored_);
    before_load_ = united(std::move(before_load_), restored_);
}

// Under one stack pointer each register overwrites its own old copy. Under two, any other's.
void Interrupts::meet_earlier_frames() {
    const std::vector<Saved> saved = frame(std::exchange(changed_while_masked_, {}));
    if (saved.empty())
        return;
    if (!handlers_.overwritten_frames || has_unknown_frames_) {
        note(UNMASKED_SHARE);
        return;
    }
    // The next frame may begin as soon as one has been restored.
    probes_.meet(before_transfer_, words_in(handlers_.stored_first), part_wire(FRAME_START));
    for (const Saved &fresh : saved)
        for (const Saved &old : ever_unmasked_)
            if (old.slot == fresh.slot || old.stack_pointer != fresh.stack_pointer)
                overwrite(old, fresh, FRAME_ON_FRAME);
    remember(ever_unmasked_, saved);
}

void Interrupts::end_step(const Words &values, const Words &in_flight) {
    if (handlers_.separate_frames) {
        probes_.meet_registers(slots_, handlers_.neighbours, changed_, FRAME_NEIGHBOURS);
        meet_ends(values, in_flight);
    }
    transferred_.clear();
    has_loaded_ = has_stored_ = false;
    if (const uint32_t now = stack_pointer(); now != last_stack_pointer_) {
        if (last_stack_pointer_ == NOWHERE)
            first_stack_pointer_ = now;
        lowest_stack_pointer_ = std::min(lowest_stack_pointer_, now);
        last_stack_pointer_ = now;
        changed_.set();
    }
    if (handlers_.separate_frames && !has_unknown_frames_)
        remember(ever_saved_, frame(changed_));
    changed_by_instruction_ |= changed_;
    changed_while_masked_ |= std::exchange(changed_, {});
    if (!is_masked())
        meet_earlier_frames();
}

// Only now is it certain what lies below the stack pointer: a push lowers it after its stores.
void Interrupts::end_instruction() {
    const Slots changed = std::exchange(changed_by_instruction_, {});
    if (!handlers_.separate_frames)
        return;
    const uint32_t top = last_stack_pointer_;
    const uint32_t floor = frame_floor(std::exchange(lowest_stack_pointer_, top));
    written_.erase(written_.lower_bound(floor), written_.lower_bound(top));
    Words dead;
    const auto end = shares_in_memory_.lower_bound(top);
    for (auto it = shares_in_memory_.lower_bound(frame_floor(top)); it != end; ++it)
        dead.push_back(it->second);
    for (const Held &old : dead)
        for (const Saved &fresh : frame(holds(dead_stack_, old.bits) ? changed : Slots().set()))
            overwrite({old, NOWHERE, top}, fresh, FRAME_ON_STACK);
    dead_stack_ = std::move(dead);
}

void Interrupts::append_residue(std::vector<Bit> &bits) const {
    for (const Words *words : {&on_bus_, &last_stored_, &before_transfer_, &before_load_})
        append_bits(bits, *words);
}

} // namespace mascon::machine
