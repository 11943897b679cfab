#include "machine/probes.h"

namespace mascon::machine {
namespace {

// Above its kind, a site has the probed bit's number from 1.
Site at_bit(Site site, unsigned bit) {
    site.kind |= (bit + 1) << 8;
    return site;
}

} // namespace

Site Probes::site(Place place, SiteKind kind) {
    const auto [found, is_new] = numbers_.try_emplace(place, places_.size());
    if (is_new)
        places_.push_back(place);
    return {now_.cycle, now_.address, found->second, kind};
}

bool Probes::holds_share(const Word &word) {
    return is_labelled(word) && !std::all_of(word.begin(), word.end(),
                                             [&](Bit bit) { return released_.is_public(bit); });
}

void Probes::add_share(Words &words, const Word &word) {
    if (holds_share(word) && !holds(words, word))
        words.push_back({word, address()});
}

void Probes::values(const Word &before, const Word &after, uint32_t wire) {
    if (!is_labelled(after))
        return;
    const Site here = site({wire, NOWHERE}, VALUE);
    if (whole_words_) {
        engine_.observe(after.data(), WIDTH, here);
        return;
    }
    for (unsigned i = 0; i < WIDTH; ++i)
        if (after[i] != before[i])
            engine_.observe(&after[i], 1, at_bit(here, i));
}

void Probes::together(const std::vector<const Word *> &words, Place place) {
    const Site here = site(place, TRANSITION);
    seen_.clear();
    for (unsigned i = 0; i < WIDTH; ++i) {
        for (const Word *word : words)
            seen_.push_back((*word)[i]);
        if (!whole_words_) {
            engine_.observe(seen_, at_bit(here, i));
            seen_.clear();
        }
    }
    engine_.observe(seen_, here);
}

void Probes::meet(const Words &earlier, const Words &later, uint32_t wire) {
    for (const Held &old : earlier)
        for (const Held &fresh : later)
            if (old.bits != fresh.bits)
                together({&old.bits, &fresh.bits}, {wire, old.writer});
}

void Probes::meet_registers(const std::vector<Cell> &slots, const RegisterPairs &pairs,
                            const Slots &changed, Part part) {
    for (const auto &[first, second] : pairs) {
        const Cell &a = slots.at(first);
        const Cell &b = slots.at(second);
        if ((changed[first] || changed[second]) && holds_share(a.bits) && holds_share(b.bits))
            together({&a.bits, &b.bits},
                     {part_wire(part, first, second), changed[first] ? b.writer : a.writer});
    }
}

void Probes::whole(const Words &words, uint32_t wire) {
    seen_.clear();
    append_bits(seen_, words);
    if (!words.empty())
        engine_.observe(seen_, site({wire, words.front().writer}, TRANSITION));
}

void Probes::flag(Bit before, Bit after, Place place) {
    if (engine_.is_labelled(after))
        engine_.observe({before, after}, site(place, TRANSITION));
}

void Probes::zero_flag(const Word &before, const Word &after, Place place) {
    if (!is_labelled(after))
        return;
    saw_zero_flag_ = true;
    engine_.observe_zero_flag({before.begin(), before.end()}, {after.begin(), after.end()},
                              site(place, TRANSITION));
}

} // namespace mascon::machine
