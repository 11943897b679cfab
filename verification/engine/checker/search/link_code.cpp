#include "checker/search/link_code.h"

namespace mascon::checker {
namespace {

constexpr size_t WORD = 64;

bool has_bit(const std::vector<uint64_t> &bits, size_t index) {
    return (bits[index / WORD] >> index % WORD & 1) != 0;
}

void set_bit(std::vector<uint64_t> &bits, size_t index) {
    bits[index / WORD] |= uint64_t{1} << index % WORD;
}

} // namespace

LinkCode::LinkCode(Algebra &algebra, Rows links) : algebra_(algebra), links_(std::move(links)) {
    const std::vector<Sum> syndromes = syndromes_of(algebra, links_, 0, SIZE_MAX);
    std::map<uint64_t, size_t> places; // of the coordinates that occur
    for (const Sum &syndrome : syndromes)
        for (const uint64_t coordinate : syndrome)
            places.emplace(coordinate, places.size());
    tag_at_ = places.size() / WORD + 1;
    const Bits zero(tag_at_ + links_.size() / WORD + 1);

    Basis code;
    for (size_t i = 0; i < links_.size(); ++i) {
        Bits bits = zero;
        for (const uint64_t coordinate : syndromes[i])
            set_bit(bits, places[coordinate]);
        set_bit(bits, tag_at_ * WORD + i);
        is_injective_ = insert(code, bits) && is_injective_;
    }
    for (const auto &[coordinate, place] : places) {
        Bits &bits = checks_[static_cast<ComponentId>(coordinate / 64)].emplace_back(zero);
        set_bit(bits, place);
        reduce(code, bits);
    }
}

void LinkCode::reduce(const Basis &basis, Bits &bits) {
    Deadline::tick();
    for (const auto &[lead, row] : basis)
        if (has_bit(bits, lead))
            for (size_t i = lead / WORD; i < bits.size(); ++i)
                bits[i] ^= row[i];
}

bool LinkCode::insert(Basis &basis, Bits &bits) const {
    reduce(basis, bits);
    for (size_t i = 0; i < tag_at_; ++i)
        if (bits[i] != 0) {
            basis.emplace_back(i * WORD + index_of(bits[i]), bits);
            return true;
        }
    return false;
}

const Rows &LinkCode::within(const std::vector<ComponentId> &reached) {
    const auto [entry, is_new] = known_.try_emplace(reached);
    if (!is_new)
        return entry->second;
    Basis outside;
    for (const ComponentId id : reached)
        for (Bits bits : checks_[id]) {
            if (insert(outside, bits))
                continue;
            Row &sum = entry->second.emplace_back();
            for (size_t i = 0; i < links_.size(); ++i)
                if (has_bit(bits, tag_at_ * WORD + i))
                    sum = {algebra_.sum(sum.terms, links_[i].terms), add(sum.tag, links_[i].tag)};
        }
    return entry->second;
}

} // namespace mascon::checker
