#include "checker/findings/findings.h"

#include "checker/findings/wording.h"
#include "checker/graph/residue.h"
#include "checker/judging/straddle.h"

namespace mascon::checker {
namespace {

constexpr size_t PLACES_AN_INSTRUCTION = 3;
constexpr size_t MAX_UNDECIDED = 24;
constexpr size_t MAX_SUMMED_NODES = 10;
constexpr size_t MAX_PAIRED_NODES = 64;

// A design has no instructions, so its cycles stand in for them.
uint32_t instruction_of(const Site &site) {
    return site.address != 0 ? site.address : site.cycle;
}

bool is_shorter(const Sum &a, const Sum &b) {
    return a.size() < b.size();
}

// The sums of all of a few addends, of two of many, or else the addends themselves.
std::vector<Sum> small_sums(const std::vector<Sum> &addends) {
    const size_t size = addends.size();
    const size_t longest = size <= MAX_SUMMED_NODES ? size : size <= MAX_PAIRED_NODES ? 2 : 1;
    std::vector<Sum> choices, sums = addends;
    for (uint64_t i = 0; i < size; ++i)
        choices.push_back({i});
    for (size_t done = 0; done < choices.size() && choices[done].size() < longest; ++done) {
        for (uint64_t next = choices[done].back() + 1; next < size; ++next) {
            choices.push_back(add(choices[done], {next}));
            sums.push_back(add(sums[done], addends[next]));
        }
    }
    return sums;
}

// The shortest first.
std::vector<Sum> likely_sums(const Timeline &timeline, const std::vector<NodeId> &nodes) {
    std::vector<Sum> sums = small_sums(Residue(timeline, nodes).unmasked_sums());
    std::stable_sort(sums.begin(), sums.end(), is_shorter);
    return sums;
}

} // namespace

bool Findings::is_reported(const Site &site) const {
    const auto places = reported_.find(instruction_of(site));
    return places != reported_.end() && (places->second.count(site.place) != 0 ||
                                         places->second.size() >= PLACES_AN_INSTRUCTION);
}

void Findings::report(Finding finding) {
    const Site last = finding.probes.back();
    reported_[instruction_of(last)].insert(last.place);
    result_.leaks.push_back(std::move(finding));
    if (reported_.size() >= options_.max_leaks)
        throw Enough();
}

void Findings::give_up(const std::vector<const Probe *> &probes, const std::string &reason) {
    if (result_.undecided.size() >= MAX_UNDECIDED) {
        // Each single probe is still examined, since a later one may leak. Sets are too many.
        if (probes.size() > 1)
            throw Enough();
        result_.stopped_early = true;
        return;
    }
    Finding finding;
    finding.reason = reason;
    for (const Probe *probe : probes)
        finding.probes.push_back(site_of(*probe));
    result_.undecided.push_back(std::move(finding));
}

std::vector<NodeId> Findings::nodes_of(const std::vector<const Probe *> &probes) const {
    std::vector<NodeId> nodes;
    for (const Probe *probe : probes)
        for (const NodeId id : timeline_.members(probe->event))
            if (std::find(nodes.begin(), nodes.end(), id) == nodes.end())
                nodes.push_back(id);
    return nodes;
}

void Findings::confirm(const std::vector<const Probe *> &probes, const std::vector<Seen> &seen,
                       const std::vector<Sum> &suspects) {
    const std::vector<NodeId> nodes = nodes_of(probes);
    std::vector<Sum> candidates;
    for (const Sum &suspect : suspects) {
        Sum candidate;
        for (const uint64_t row : suspect)
            candidate.push_back(seen[row].node);
        candidate = collect(std::move(candidate));
        for (uint64_t &id : candidate)
            id = std::find(nodes.begin(), nodes.end(), id) - nodes.begin();
        std::sort(candidate.begin(), candidate.end());
        // An opaque node's operands were judged in its place, but no probe really sees them.
        if (!candidate.empty() && candidate.back() < nodes.size())
            candidates.push_back(std::move(candidate));
    }
    std::stable_sort(candidates.begin(), candidates.end(), is_shorter);
    const Pace pace = result_.undecided.size() < MAX_UNDECIDED ? Pace::THOROUGH : Pace::HASTY;
    Search search = find_witness(timeline_, nodes, candidates, pace);
    if (search.found.empty()) {
        search = find_witness(timeline_, nodes, likely_sums(timeline_, nodes), pace);
        // After a release, a sum that the algebra did not pick may show only what was released.
        if (probes.back()->event >= first_release_)
            search.found.clear();
    }
    if (!search.found.empty())
        report(probes, seen, nodes, std::move(search));
    else
        give_up(probes,
                "a set of probes was not shown to be secure, and no witness of a leak was found" +
                    (search.ruled_out.empty() ? "" : " (" + search.ruled_out + ")"));
}

bool Findings::are_plainly_secure(const std::vector<const Probe *> &probes) const {
    return Residue(timeline_, nodes_of(probes), options_.cone_limit).secrets().empty();
}

void Findings::look_for_leak(Time event) {
    const Probe probe{event, {}};
    // A release or a zero flag may excuse what the bits show, and only the algebra can tell.
    if (event >= first_release_ || timeline_.recording.zero_flags.count(event) != 0 ||
        is_reported(site_of(probe)))
        return;
    const std::vector<NodeId> nodes = nodes_of({&probe});
    if (Search search = find_witness(timeline_, nodes, likely_sums(timeline_, nodes));
        !search.found.empty())
        report({&probe}, {}, nodes, std::move(search));
}

void Findings::report(const std::vector<const Probe *> &probes, const std::vector<Seen> &seen,
                      const std::vector<NodeId> &nodes, Search search) {
    Finding finding;
    finding.witness = std::move(search.witness);
    std::set<NodeId> left;
    for (const uint64_t member : search.found)
        left.insert(nodes[member]);
    std::vector<Terms> parts;
    std::set<NodeId> unnamed = left;
    for (const Seen &one : seen)
        if (unnamed.erase(one.node) != 0)
            parts.push_back(*one.terms);
    for (const Probe *probe : probes) {
        finding.probes.push_back(site_of(*probe));
        finding.witness.bits.emplace_back();
        for (const NodeId id : timeline_.members(probe->event))
            if (left.erase(id) != 0)
                finding.witness.bits.back().push_back(2 * id);
    }
    finding.shares = shares_in(algebra_, parts, probes.back()->event);
    finding.witness.expression = parts.size() == search.found.size()
                                     ? expression_of(algebra_, parts)
                                     : "the XOR of the probed bits";
    report(std::move(finding));
}

void Findings::examine(const std::vector<const Probe *> &probes) {
    Deadline::tick();
    // The verdict is a leak already, and this place is in the report.
    if (is_reported(site_of(*probes.back())))
        return;
    ++result_.sets;
    // Nearly every set ends here, before any row is built.
    scratch_.clear();
    for (const Probe *probe : probes)
        probe->add_terms_to(scratch_);
    if (projections_are_secure(algebra_, scratch_, probes.back()->event) &&
        algebra_.frame_of(scratch_) == algebra_.components[scratch_.back().component].frame)
        return;
    Rows rows;
    for (const Probe *probe : probes)
        for (const Seen &one : probe->seen)
            rows.push_back({*one.terms, {rows.size()}});
    const Judgement judgement = judge(algebra_, std::move(rows), probes.back()->event);
    if (judgement.secure)
        return;
    if (is_secure_on_graph(timeline_, nodes_of(probes), options_.cone_limit))
        return;
    std::vector<Seen> seen;
    for (const Probe *probe : probes)
        seen.insert(seen.end(), probe->seen.begin(), probe->seen.end());
    confirm(probes, seen, judgement.suspects);
}

void Findings::decide(const Probe &decision) {
    const Site &site = site_of(decision);
    if (decision.seen.empty()) {
        if (assumed_.emplace(site.address, site.place).second)
            result_.assumptions.push_back(site);
        return;
    }
    if (is_reported(site))
        return;
    Finding finding;
    finding.probes = {site};
    finding.steers = true;
    std::vector<Terms> parts;
    for (const Seen &one : decision.seen)
        parts.push_back(*one.terms);
    finding.shares = shares_in(algebra_, parts, decision.event);
    report(std::move(finding));
}

} // namespace mascon::checker
