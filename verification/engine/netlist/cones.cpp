#include "netlist/cones.h"

#include <algorithm>
#include <utility>

namespace mascon::netlist {

Cones::Cones(const Cycle &cycle, Passing passing)
    : cycle_(cycle), passing_(passing), ids_(cycle.circuit().wires()),
      id_epochs_(cycle.circuit().wires()) {
    clear();
}

void Cones::clear() {
    cones_.assign(1, Cone{0, 0, 0, 0, true});
    words_.clear();
    leaves_.clear();
    epoch_++;
}

Cones::Id Cones::of(Wire wire) {
    const State state = cycle_.state(wire);
    if (!(state & TAINTED) || (passing_ == VALUES && !(state & SYMBOLIC)))
        return 0;
    if (id_epochs_[wire] == epoch_)
        return ids_[wire];
    Id id = 0;
    if (wire < cycle_.circuit().first_gate()) {
        if (passing_ == GLITCHES || cycle_.is_labelled(wire))
            id = leaf(wire);
    } else {
        // A blocked AND or OR is not tainted, so only a multiplexer can hide an input here.
        const Gate &gate = cycle_.circuit().gate(wire);
        const State select = cycle_.state(gate.select);
        const bool is_fixed = passing_ == GLITCHES ? is_steady(select) : !(select & SYMBOLIC);
        if (gate.kind == GateKind::MUX && is_fixed) {
            id = of(select & 1 ? gate.b : gate.a);
        } else {
            for (const Wire input : {gate.a, gate.b, gate.select})
                id = join(id, of(input), wire);
        }
    }
    id_epochs_[wire] = epoch_;
    return ids_[wire] = id;
}

Cones::Id Cones::leaf(Wire source) {
    const auto index = static_cast<uint32_t>(leaves_.size());
    leaves_.push_back(source);
    cones_.push_back({words_.size(), index / 64 + 1, 1, source, false});
    words_.resize(words_.size() + index / 64);
    words_.push_back(uint64_t{1} << index % 64);
    return static_cast<Id>(cones_.size() - 1);
}

bool Cones::contains(Id outer, Id inner) const {
    const Cone &big = cones_[outer], &small = cones_[inner];
    if (small.words > big.words)
        return false;
    for (uint32_t i = small.words; i-- > 0;)
        if (words_[small.start + i] & ~words_[big.start + i])
            return false;
    return true;
}

Cones::Id Cones::join(Id a, Id b, Wire origin) {
    if (a == b || a == 0 || b == 0)
        return std::max(a, b);
    for (const auto &[outer, inner] : {std::pair(a, b), std::pair(b, a)}) {
        // Of two equal sets the older stays, so that they cannot cover each other.
        if (contains(outer, inner) && (outer < inner || !contains(inner, outer))) {
            cones_[inner].covered = true;
            return outer;
        }
    }
    Cone joined{words_.size(), std::max(cones_[a].words, cones_[b].words), 0, origin, false};
    words_.resize(joined.start + joined.words);
    for (const Id part : {a, b}) {
        cones_[part].covered = true;
        for (uint32_t i = 0; i < cones_[part].words; i++)
            words_[joined.start + i] |= words_[cones_[part].start + i];
    }
    for (uint32_t i = 0; i < joined.words; i++)
        joined.size += __builtin_popcountll(words_[joined.start + i]);
    cones_.push_back(joined);
    return static_cast<Id>(cones_.size() - 1);
}

template <class Visit> void Cones::for_each_leaf(Id id, Visit visit) const {
    const Cone &cone = cones_[id];
    for (uint32_t i = 0; i < cone.words; i++)
        for (uint64_t word = words_[cone.start + i]; word != 0; word &= word - 1)
            visit(64 * i + __builtin_ctzll(word));
}

std::vector<Cones::Id> Cones::maximal() const {
    std::vector<std::pair<int, Id>> largest_first;
    for (Id id = 1; id < cones_.size(); id++)
        if (!cones_[id].covered)
            largest_first.emplace_back(-static_cast<int>(size(id)), id);
    std::sort(largest_first.begin(), largest_first.end());

    std::vector<Id> kept;
    std::vector<std::vector<Id>> kept_with_leaf(leaves_.size());
    for (const auto &entry : largest_first) {
        const Id id = entry.second;
        const uint32_t last = cones_[id].words - 1;
        const auto &rivals =
            kept_with_leaf[64 * last + __builtin_ctzll(words_[cones_[id].start + last])];
        if (std::any_of(rivals.begin(), rivals.end(), [&](Id big) { return contains(big, id); }))
            continue;
        kept.push_back(id);
        for_each_leaf(id, [&](uint32_t leaf) { kept_with_leaf[leaf].push_back(id); });
    }
    std::sort(kept.begin(), kept.end());
    return kept;
}

void Cones::list_sources(Id id, std::vector<Wire> &sources) const {
    sources.clear();
    for_each_leaf(id, [&](uint32_t leaf) { sources.push_back(leaves_[leaf]); });
}

} // namespace mascon::netlist
