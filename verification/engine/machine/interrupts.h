// What an interrupt shows, if it comes between any two steps. A handler stores the registers in a
// frame below the stack pointer, runs on public values, and loads them again. docs/interrupts.md
// has the rules, and handlers.py the orders in which handlers save.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "machine/probes.h"
#include "machine/slots.h"

namespace mascon::machine {

struct Handlers {
    RegisterPairs neighbours;
    std::vector<uint32_t> stored_first, loaded_last;
    uint32_t stack_pointer;
    // Interrupts are masked if this bit of INTERRUPT_MASK is certain to be 1.
    unsigned mask_bit;
    bool separate_frames;    // probe what one frame shows, even where interrupts are masked
    bool overwritten_frames; // probe what two show, where they are not
};

class Interrupts {
  public:
    // What was not probed, and so is not proven. interrupts.py has the same order.
    enum Gap : uint8_t { UNMASKED_SHARE, TOO_MANY_PAIRS, STORE_ON_FRAME, LOAD_OF_FRAME };

    Interrupts(Probes &probes, const std::vector<Cell> &slots, Handlers handlers)
        : probes_(probes), slots_(slots), handlers_(std::move(handlers)) {
        changed_.set();
    }

    // Code that this run does not show may have left frames, with any shares in them.
    void allow_unknown_frames() { has_unknown_frames_ = true; }

    // What a step does, as it happens.
    void change(const Slots &slots) { changed_ |= slots; }
    void transfer(const Word &word, bool stores);
    void load(uint32_t address); // of one byte
    // These two are of aligned words, of which `lanes` has a bit for each byte that is written.
    void store(uint32_t address, const Word &after, unsigned lanes, bool is_certain);
    void place(uint32_t address, const Word &bits, unsigned lanes);
    // The values of the step that has just run, and those that are still in the pipeline after it.
    void end_step(const Words &values, const Words &in_flight);
    void end_instruction();

    void append_residue(std::vector<Bit> &bits) const;
    // The address of the instruction at which each gap first opened.
    const std::map<unsigned, uint32_t> &gaps() const { return gaps_; }

  private:
    // A word as a frame has it. FLAG_N stands for N, C and V, and FLAG_Z for the word behind Z.
    struct Saved {
        Held word;
        uint32_t slot;
        uint32_t stack_pointer;

        bool may_lie_at(uint32_t address) const;
    };

    uint32_t stack_pointer() const;
    bool is_masked() const;
    unsigned unwritten(uint32_t address, unsigned lanes) const;
    Words words_in(const std::vector<uint32_t> &slots);
    std::vector<Saved> frame(const Slots &slots);
    void note(Gap gap) { gaps_.try_emplace(gap, probes_.address()); }
    void overwrite(const Saved &old, const Saved &fresh, Part part);
    void remember(std::vector<Saved> &history, const std::vector<Saved> &saved);
    void meet_ends(const Words &values, const Words &in_flight);
    void meet_earlier_frames();

    Probes &probes_;
    const std::vector<Cell> &slots_;
    Handlers handlers_;
    bool has_unknown_frames_ = false;
    std::map<unsigned, uint32_t> gaps_;
    size_t pairs_ = 0;

    // Since the last step, the last instruction, and the last point that was not masked.
    Slots changed_, changed_by_instruction_, changed_while_masked_;
    uint32_t first_stack_pointer_ = NOWHERE, last_stack_pointer_ = NOWHERE;
    uint32_t lowest_stack_pointer_ = NOWHERE; // during this instruction

    Words transferred_; // by this step
    bool has_loaded_ = false, has_stored_ = false;
    Words on_bus_, last_stored_;
    // What a frame may have ended with: just now, since the last transfer, and since the last load.
    Words restored_, before_transfer_, before_load_;

    std::vector<Saved> ever_saved_, ever_unmasked_;
    // By a word's address: its bytes that were written since it last lay below the stack pointer.
    std::map<uint32_t, unsigned> written_;
    std::map<uint32_t, Held> shares_in_memory_;
    Words dead_stack_;
};

} // namespace mascon::machine
