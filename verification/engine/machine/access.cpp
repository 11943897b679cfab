// The processor's loads and stores.
#include <algorithm>
#include <map>
#include <utility>

#include "machine/masks.h"
#include "machine/processor.h"

namespace mascon::machine {
namespace {

// A table of 256 entries needs 8, and one more for a carry into its base.
constexpr size_t MOST_FREE_BITS = 12;

bool spans_two_words(const Choice &addresses, uint32_t size) {
    bool spans = false;
    addresses.for_each([&](uint32_t at, Bit) { spans = spans || at % 4 + size > 4; });
    return spans;
}

// The aligned word at `base`, after `size` bytes of `data` have been stored at `at`.
Word merged(Word word, uint32_t base, uint32_t at, uint32_t size, const Word &data) {
    for (unsigned i = 0; i < WIDTH; ++i)
        if (const uint32_t byte = base + i / 8 - at; byte < size)
            word[i] = data[8 * byte + i % 8];
    return word;
}

} // namespace

// Gives the address as the access is to follow it: constant, unless it is one more observation.
Word Processor::probe_address(const Word &address) {
    std::vector<Bit> seen(address.begin(), address.end());
    const Word previous = std::exchange(last_address_, address);
    if (observes_addresses_ && is_labelled(engine_, address)) {
        if (transitions_)
            seen.insert(seen.end(), previous.begin(), previous.end());
        engine_.observe(seen, probes_.site({0, NOWHERE}, ADDRESS));
        if (Choice(engine_, address).free_bits() <= MOST_FREE_BITS) {
            saw_masked_address_ = true;
            return address;
        }
        const std::vector<Masks> masks = masks_of(engine_, {address.begin(), address.end()});
        if (std::any_of(masks.begin(), masks.end(),
                        [](const Masks &some) { return !some || !some->empty(); }))
            throw Halt("unsupported",
                       "more than " + std::to_string(MOST_FREE_BITS) +
                           " bits of its masked address can change; is its base --set?");
    }
    return constant_word(steer(address, ADDRESS, "its address"));
}

// Faults are those of the concrete run.
Choice Processor::begin_access(const MicroOp &operation, bool writes) {
    const Word address = probe_address(source(operation, 0));
    const uint32_t at = value_of(engine_, address);
    const uint32_t size = value_of(engine_, source(operation, 1));
    const uint32_t alignment = value_of(engine_, source(operation, 2));
    if (size == 0 || size > 4 || alignment == 0)
        throw std::invalid_argument("an access has 1 to 4 bytes and an alignment");
    if (at % alignment != 0)
        throw Halt("fault", "its address " + hex(at) + " is not aligned");
    was_unaligned_ = was_unaligned_ || at % size != 0;
    for (const uint32_t byte : {at, at + size - 1}) {
        const Memory::Region *region = memory_.region_at(byte);
        if (region == nullptr)
            throw Halt("fault", "no memory is mapped at " + hex(byte));
        if (writes && !region->writable)
            throw Halt("fault", "it writes to read-only memory at " + hex(byte));
    }
    accesses_.emplace_back(at, size, writes);
    return {engine_, address};
}

// A word is about to be loaded.
void Processor::renew(uint32_t address) {
    Cell &cell = memory_.cell(address);
    if (cell.writer == NOWHERE)
        inputs_read_.insert(memory_wire(address));
    Word bits = cell.bits;
    for (uint32_t lane = 0; lane < 4; ++lane) {
        const Memory::Region *region = memory_.region_at((address & ~3U) + lane);
        for (unsigned i = 8 * lane; region != nullptr && region->fresh && i < 8 * lane + 8; ++i)
            bits[i] = engine_.random_bit(hex(address & ~3U) + "@" + std::to_string(cycle_) + "[" +
                                             std::to_string(i) + "]",
                                         (fresh_values_() & 0x100) != 0);
    }
    if (bits != cell.bits)
        replace(cell, bits, memory_wire(address));
}

Word Processor::load(const MicroOp &operation) {
    const Choice addresses = begin_access(operation, false);
    const uint32_t size = value_of(engine_, source(operation, 1));
    const bool spans = spans_two_words(addresses, size);
    addresses.for_each([&](uint32_t at, Bit) {
        renew(at);
        if (at % 4 + size > 4)
            renew(at + size - 1);
        for (uint32_t byte = at; interrupts_ && byte != at + size; ++byte)
            interrupts_->load(byte);
    });
    for (uint32_t part = 0; part < (spans ? 2 : 1); ++part) {
        const Word word = addresses.select(
            [&](uint32_t at) { return memory_.cell(at + part * (size - 1)).bits; });
        assign(LOAD_BUS, word);
        transfer(word, false);
    }
    const Word value = addresses.select([&](uint32_t at) {
        Word result{};
        for (uint32_t byte = 0; byte < size; ++byte) {
            const Word &word = memory_.cell(at + byte).bits;
            for (unsigned i = 0; i < 8; ++i)
                result[8 * byte + i] = word[(at + byte) % 4 * 8 + i];
        }
        return result;
    });
    if (is_labelled(engine_, value))
        loaded_[address()].push_back(value);
    return value;
}

void Processor::store(const MicroOp &operation) {
    const Choice addresses = begin_access(operation, true);
    const uint32_t size = value_of(engine_, source(operation, 1));
    const Word data = source(operation, 3);
    const Word bus =
        addresses.select([&](uint32_t at) { return rotate_right(data, WIDTH - at % 4 * 8); });
    assign(STORE_BUS, bus);
    const uint32_t parts = spans_two_words(addresses, size) ? 2 : 1;
    transfer(bus, true);
    if (pipeline_) {
        // Cores differ in what a narrow store puts on the other lanes: the rest of the register,
        // copies of the data, or the rest of the memory word.
        const auto copies = [&](uint32_t at) {
            return make_word([&](unsigned i) { return data[(i - at * 8) % (8 * size)]; });
        };
        transfer(addresses.select(copies), true);
        for (uint32_t part = 0; part < parts; ++part) {
            const auto base = [&](uint32_t at) { return (at + part * (size - 1)) & ~3U; };
            const auto before = [&](uint32_t at) { return memory_.cell(base(at)).bits; };
            const auto after = [&](uint32_t at) {
                return merged(before(at), base(at), at, size, data);
            };
            pipeline_->overwrite_memory(addresses.select(before));
            transfer(addresses.select(after), true);
        }
    }
    std::map<uint32_t, Word> changed;
    std::map<uint32_t, unsigned> lanes;
    addresses.for_each([&](uint32_t at, Bit condition) {
        for (uint32_t byte = at; byte != at + size; ++byte) {
            const Cell &cell = memory_.cell(byte);
            if ((cell.executed >> byte % 4 & 1) != 0)
                throw Halt("unsupported", "it overwrites code that has run");
            Word &word = changed.try_emplace(byte & ~3U, cell.bits).first->second;
            lanes[byte & ~3U] |= 1U << byte % 4;
            for (unsigned i = 0; i < 8; ++i) {
                Bit &bit = word[byte % 4 * 8 + i];
                bit = engine_.bit_mux(condition, bit, data[(byte - at) * 8 + i]);
            }
        }
    });
    for (const auto &[base, word] : changed) {
        replace(memory_.cell(base), word, memory_wire(base));
        if (interrupts_)
            interrupts_->store(base, word, lanes[base], addresses.free_bits() == 0);
    }
}

} // namespace mascon::machine
