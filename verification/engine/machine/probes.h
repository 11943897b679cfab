// Shows the words of an instruction-level model to the engine, as probes.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "machine/held.h"
#include "machine/memory.h"
#include "machine/released.h"
#include "machine/slots.h"

namespace mascon::machine {

// As in cores/interface.py.
enum SiteKind : uint8_t { VALUE = 0, TRANSITION = 1, BRANCH = 3, ADDRESS = 4 };

// A wire is four times the number of a slot, a memory word's address plus 1, or four times the
// number of a Part plus 2. Above a Part's number are those of the registers that meet in it, if
// any.
constexpr uint32_t slot_wire(uint32_t index) {
    return 4 * index;
}
constexpr uint32_t memory_wire(uint32_t address) {
    return (address & ~3U) + 1;
}
constexpr uint32_t part_wire(Part part, uint32_t first = 0, uint32_t second = 0) {
    return 4 * (part | first << 8 | second << 16) + 2;
}

// A wire, and the address of the instruction that left the older value on it, or NOWHERE.
using Place = std::pair<uint32_t, uint32_t>;

class Probes {
  public:
    Probes(Engine &engine, bool whole_words)
        : engine_(engine), released_(engine), whole_words_(whole_words) {}

    // Later sites belong to this cycle and instruction.
    void move_to(uint32_t cycle, uint32_t address) { now_ = {cycle, address, 0, 0}; }
    uint32_t address() const { return now_.address; }
    Site site(Place place, SiteKind kind);
    Place place_of(const Site &site) const { return places_.at(site.place); }
    bool is_labelled(const Word &word) const { return machine::is_labelled(engine_, word); }
    uint32_t value_of(const Word &word) const { return machine::value_of(engine_, word); }
    Released &released() { return released_; }
    // Whether it has a labelled bit that is not known to be public.
    bool holds_share(const Word &word);
    void add_share(Words &words, const Word &word);

    // The bits of `after` that differ from `before`, each alone.
    void values(const Word &before, const Word &after, uint32_t wire);
    // For each i, one probe on bit i of all these words.
    void together(const std::vector<const Word *> &words, Place place);
    // The same for each earlier word with each later one.
    void meet(const Words &earlier, const Words &later, uint32_t wire);
    // The same for each pair of registers of which one has `changed`.
    void meet_registers(const std::vector<Cell> &slots, const RegisterPairs &pairs,
                        const Slots &changed, Part part);
    // One probe on all bits of all these words.
    void whole(const Words &words, uint32_t wire);
    void flag(Bit before, Bit after, Place place);
    void zero_flag(const Word &before, const Word &after, Place place);
    bool saw_zero_flag() const { return saw_zero_flag_; }

  private:
    Engine &engine_;
    Released released_;
    bool whole_words_;
    bool saw_zero_flag_ = false;
    Site now_;
    std::vector<Place> places_; // by Site::place
    std::map<Place, uint32_t> numbers_;
    std::vector<Bit> seen_;
};

} // namespace mascon::machine
