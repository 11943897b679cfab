#include "oracle.h"

#include <algorithm>
#include <stdexcept>

namespace mascon::gen {

constexpr unsigned TAINT_BITS = 15;

Taint Oracle::add(std::vector<Source> sources) {
    if (taints_.size() >> TAINT_BITS != 0)
        throw std::length_error("too many values in one routine");
    taints_.push_back(std::move(sources));
    return static_cast<Taint>(taints_.size() - 1);
}

bool Oracle::allows(Taint a, Taint b, Taint c, Taint d, Width width) {
    const bool wide = width == Width::USUAL ? always_wide_ : width == Width::WHOLE;
    uint64_t question = wide ? 1 : 0;
    for (const Taint taint : {a, b, c, d})
        question = question << TAINT_BITS | taint;
    Answer &answer = recent_[mix(0, question) % (1 << 16)];
    if (answer.question != question) {
        std::vector<Source> seen;
        for (const Taint taint : {a, b, c, d})
            seen.insert(seen.end(), taints_[taint].begin(), taints_[taint].end());
        answer = {question, decide(std::move(seen), wide)};
    }
    return answer.allowed;
}

bool Oracle::decide(std::vector<Source> seen, bool wide) {
    for (Source &source : seen)
        std::get<1>(source) = wide ? ANYWHERE : std::get<1>(source);
    std::sort(seen.begin(), seen.end());
    if (!seen.empty() && std::get<0>(seen.front()) / 2 != std::get<0>(seen.back()) / 2 &&
        std::get<0>(seen.back()) >= RELATED)
        return false;
    std::vector<int> wires;
    for (const auto &[lane, offset, own] : seen) {
        wires.clear();
        for (const auto &[other_lane, other_offset, wire] : seen)
            if (other_lane == lane && (other_offset == offset || other_offset == ANYWHERE))
                wires.push_back(wire);
        if (wires.size() < 2 || wires.back() != own)
            continue; // each slice is decided at its last wire
        std::sort(wires.begin(), wires.end());
        wires.erase(std::unique(wires.begin(), wires.end()), wires.end());
        const auto [known, is_new] = slices_.try_emplace(wires);
        if (is_new)
            known->second = rule_(wires);
        if (!known->second)
            return false;
    }
    return true;
}

} // namespace mascon::gen
