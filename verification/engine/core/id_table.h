// A hash set of ids, whose contents are stored elsewhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mascon {

constexpr uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

template <typename Word> uint64_t hash_words(const Word *words, size_t count) {
    uint64_t hash = count + 0x243f6a8885a308d3;
    for (size_t i = 0; i < count; ++i)
        hash = mix(hash, words[i]);
    return mix(hash, 0);
}

class IdTable {
  public:
    // The stored id for which `equal` holds. If there is none, `fresh` is stored and returned.
    template <typename Equal> uint32_t intern(uint64_t hash, uint32_t fresh, Equal equal) {
        if (4 * used_ >= 3 * slots_.size())
            grow();
        const auto tag = static_cast<uint32_t>(hash >> 32);
        const size_t mask = slots_.size() - 1;
        for (size_t at = tag & mask;; at = (at + 1) & mask) {
            Slot &slot = slots_[at];
            if (slot.id == EMPTY) {
                slot = {tag, fresh};
                ++used_;
                return fresh;
            }
            if (slot.tag == tag && equal(slot.id))
                return slot.id;
        }
    }

    void clear() { *this = IdTable(); }

  private:
    static constexpr uint32_t EMPTY = UINT32_MAX;
    struct Slot {
        uint32_t tag = 0;
        uint32_t id = EMPTY;
    };

    void grow() {
        std::vector<Slot> old(slots_.empty() ? 64 : 2 * slots_.size());
        old.swap(slots_);
        const size_t mask = slots_.size() - 1;
        for (const Slot &slot : old) {
            if (slot.id == EMPTY)
                continue;
            size_t at = slot.tag & mask;
            while (slots_[at].id != EMPTY)
                at = (at + 1) & mask;
            slots_[at] = slot;
        }
    }

    std::vector<Slot> slots_;
    size_t used_ = 0;
};

} // namespace mascon
