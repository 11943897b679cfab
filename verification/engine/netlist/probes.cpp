#include "netlist/probes.h"

#include <algorithm>

namespace mascon::netlist {

Probes::Probes(Cycle &cycle, Leakage leakage, Reach reach)
    : cycle_(cycle), leakage_(leakage), reach_(reach), last_cycle_(cycle.blank()),
      cones_(cycle, has_glitches() ? Cones::GLITCHES : Cones::VALUES),
      last_cones_(last_cycle_, Cones::VALUES) {}

Probes::Probes(Cycle &cycle, const Probes &other) : Probes(cycle, other.leakage_, other.reach_) {
    operands_ = other.operands_;
}

void Probes::begin() {
    cycle_.settle();
    cones_.clear();
    last_cones_.clear();
    if (leakage_ != Leakage::TRANSITION || reach_ == Reach::SOURCES)
        return;
    for (Wire source = 0; source < cycle_.circuit().first_gate(); source++)
        last_cycle_.set_source(source, cycle_.before(source), cycle_.before(source));
    last_cycle_.set_step(cycle_.step() - 1);
    last_cycle_.settle();
}

Wire Probes::end() const {
    const Circuit &circuit = cycle_.circuit();
    return reach_ == Reach::SOURCES ? circuit.first_gate() : circuit.wires();
}

Probes::Operands Probes::operands_of(Wire wire) {
    const Cones::Id now = cones_.of(wire);
    const Cones::Id before = leakage_ == Leakage::TRANSITION ? last_cones_.of(wire) : 0;
    const unsigned size_now = cones_.size(now), size_before = last_cones_.size(before);
    return {now, before, wire, size_now + size_before, std::max(size_now, size_before) > WIDE};
}

bool Probes::covers(const Operands &outer, const Operands &inner) const {
    return cones_.contains(outer.now, inner.now) &&
           last_cones_.contains(outer.before, inner.before);
}

// A wire is a function of its operands, so a probe that sees all of those sees no less.
std::vector<Wire> Probes::uncovered_by_operands(const std::vector<Wire> &wires) {
    std::vector<Operands> narrow, wide, widest;
    for (const Wire wire : wires) {
        const Operands operands = operands_of(wire);
        (operands.is_wide ? wide : narrow).push_back(operands);
    }
    const auto is_covered = [&](const Operands &inner) {
        return std::any_of(widest.begin(), widest.end(),
                           [&](const Operands &outer) { return covers(outer, inner); });
    };
    std::stable_sort(wide.begin(), wide.end(),
                     [](const Operands &a, const Operands &b) { return a.size > b.size; });
    for (const Operands &operands : wide)
        if (!is_covered(operands))
            widest.push_back(operands);

    std::vector<Wire> uncovered;
    for (const Operands &operands : narrow)
        if (!is_covered(operands))
            uncovered.push_back(operands.wire);
    for (const Operands &operands : widest)
        uncovered.push_back(operands.wire);
    return uncovered;
}

std::vector<Wire> Probes::covering_wires(bool idle_too) {
    const State wanted = idle_too ? TAINTED : TAINTED | ACTIVE;
    std::vector<Wire> wires;
    for (Wire wire = 0, last = end(); (wire = cycle_.next_with(wanted, wire, last)) < last; wire++)
        wires.push_back(wire);
    if (!has_glitches())
        return reach_ == Reach::WHOLE_OPERANDS ? uncovered_by_operands(wires) : wires;
    for (const Wire wire : wires)
        cones_.of(wire);
    wires.clear();
    for (const Cones::Id cone : cones_.maximal())
        wires.push_back(cones_.origin(cone));
    return wires;
}

void Probes::glimpse_glitches(Wire wire) {
    cones_.list_sources(cones_.of(wire), sources_);
    for (const Wire source : sources_) {
        glimpses_.push_back({source, false});
        if (leakage_ == Leakage::GLITCH && cycle_.before(source) != cycle_.now(source))
            glimpses_.push_back({source, true});
    }
}

void Probes::glimpse_operands(const Operands &operands) {
    cones_.list_sources(operands.now, sources_);
    for (const Wire source : sources_)
        glimpses_.push_back({source, false});
    last_cones_.list_sources(operands.before, sources_);
    for (const Wire source : sources_)
        glimpses_.push_back({source, true});
}

void Probes::note_results(const std::vector<Wire> &results, bool is_idle) {
    // A bitwise operation depends on two bits, and is better judged as it is.
    const auto has_carries = [&](Wire wire) { return cones_.size(cones_.of(wire)) > 2; };
    const bool is_unused = is_idle && std::any_of(results.begin(), results.end(), has_carries);
    const auto is_unused_sum = [&](Wire source) {
        const auto found = operands_.find(cycle_.now(source) >> 1);
        return found != operands_.end() && found->second.size() > 1;
    };
    for (const Wire wire : results) {
        cones_.list_sources(cones_.of(wire), sources_);
        if (!is_unused && sources_.size() > 1 &&
            std::none_of(sources_.begin(), sources_.end(), is_unused_sum))
            continue;
        std::vector<Bit> operands;
        for (const Wire source : sources_)
            show(cycle_.now(source), operands);
        std::sort(operands.begin(), operands.end());
        operands.erase(std::unique(operands.begin(), operands.end()), operands.end());
        const uint32_t node = cycle_.value(wire) >> 1;
        const auto is_result = [&](Bit bit) { return bit >> 1 == node; };
        if (node != 0 && !operands.empty() &&
            std::none_of(operands.begin(), operands.end(), is_result))
            operands_.try_emplace(node, std::move(operands));
    }
}

void Probes::show(Bit bit, std::vector<Bit> &seen) const {
    if (const auto found = operands_.find(bit >> 1); found != operands_.end())
        seen.insert(seen.end(), found->second.begin(), found->second.end());
    else
        seen.push_back(bit);
}

const std::vector<Bit> &Probes::seen_on(Wire wire) {
    seen_.clear();
    glimpses_.clear();
    if (has_glitches()) {
        glimpse_glitches(wire);
    } else if (reach_ == Reach::WHOLE_OPERANDS && operands_of(wire).is_wide) {
        glimpse_operands(operands_of(wire));
    } else {
        show(cycle_.value(wire), seen_);
        if (leakage_ == Leakage::TRANSITION) {
            const bool is_source = wire < cycle_.circuit().first_gate();
            show(is_source ? cycle_.before(wire) : last_cycle_.value(wire), seen_);
        }
    }
    for (const auto &[source, is_old] : glimpses_)
        show(is_old ? cycle_.before(source) : cycle_.now(source), seen_);
    return seen_;
}

} // namespace mascon::netlist
