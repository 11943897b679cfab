// From a recording to a verdict. docs/engine.md explains the method.
#include "checker/algebra/effort.h"
#include "checker/answers.h"
#include "checker/composing/composition.h"
#include "checker/frames/frames.h"
#include "checker/graph/residue.h"
#include "checker/judging/zero_flag.h"
#include "checker/search/tuples.h"
#include "checker/verdict.h"

namespace mascon {
namespace {

using namespace checker;

// In nanoseconds: what the algebra may spend at order 1 before the graph goes first.
constexpr double PATIENCE = 2e8, PATIENCE_AN_EVENT = 500;
constexpr size_t MAX_GRAPH_FAILURES = 64;
// A witness is sought on all the gates before a probe. Late in a long run the algebra is quicker.
constexpr size_t MAX_SAMPLED_NODES = size_t{1} << 22;

// By event: whether it is a probe that the graph shows to be secure. Looks for leaks in the others.
std::vector<bool> settle_on_graph(const Recording &recording, const Options &options,
                                  Result &result) {
    const Timeline timeline(recording);
    Atoms atoms;
    Algebra unused(atoms);
    Findings findings(timeline, unused, options, result);
    std::vector<bool> settled(recording.events.size());
    size_t failures = 0, sampled_nodes = 0;
    for (Time event = 0; event < settled.size() && failures < MAX_GRAPH_FAILURES; ++event) {
        Deadline::set_done(static_cast<double>(event) / timeline.end().event);
        if (recording.events[event].kind == EventKind::RELEASE)
            findings.note_release(event);
        if (recording.events[event].kind != EventKind::PROBE)
            continue;
        settled[event] = is_secure_on_graph(timeline, timeline.members(event), options.cone_limit);
        if (settled[event]) {
            result.sets = ++result.probes;
        } else {
            ++failures;
            if (sampled_nodes < MAX_SAMPLED_NODES)
                findings.look_for_leak(event);
            sampled_nodes += recording.events[event].nodes;
        }
    }
    return settled;
}

void examine_in_algebra(const Timeline &timeline, const Options &options, Answers &answers,
                        Result &result) {
    Algebra algebra(answers.atoms);
    Values values(timeline, algebra);
    Frames frames(timeline, algebra, values, {options.component_limit, options.order > 1});
    Findings findings(timeline, algebra, options, result);

    std::vector<Probe> probes;
    Tuple waiting; // for the seals, which make a probe that spans frames quicker to judge
    Time event = 0;
    while (frames.has_more()) {
        for (const Time end = frames.advance(); event < end; ++event) {
            Deadline::tick();
            Deadline::set_done(static_cast<double>(event) / timeline.end().event);
            const EventKind kind = timeline.recording.events[event].kind;
            if (kind == EventKind::RELEASE)
                findings.note_release(event);
            if (kind == EventKind::RELEASE || kind == EventKind::BOUNDARY ||
                timeline.is_settled(event) ||
                (kind == EventKind::DECISION && values.is_constant(event)))
                continue;
            Probe probe{event, values.seen(probed_nodes(timeline, algebra, values, event), event)};
            if (kind == EventKind::DECISION) {
                findings.decide(probe);
            } else if (!probe.seen.empty()) {
                ++result.probes;
                const Span span = span_of(algebra, probe);
                if (options.order == 1 || span.first == span.second)
                    findings.examine({&probe});
                else
                    waiting.push_back(static_cast<uint32_t>(probes.size()));
                if (options.order > 1)
                    probes.push_back(std::move(probe));
            }
        }
        result.cuts = frames.cuts();
    }
    if (frames.is_stuck()) {
        const Probe release{event, {}};
        findings.give_up({&release}, "what is released was not shown to be a uniform sharing");
    }
    for (Probe &probe : probes)
        values.follow_masks(probe.seen);
    if (options.order > 1)
        examine_tuples(algebra, answers.projections, findings, probes, waiting, options.order,
                       result);
}

// The algebra is far quicker where polynomials are small and repeat, and the graph where they are
// large. Either proves a probe by itself, so which goes first changes no "secure" into a "leak".
void examine_first_order(const Recording &recording, const Options &options, Result &result) {
    if (!options.graph_first) {
        try {
            const auto events = static_cast<double>(recording.events.size());
            const Effort effort(PATIENCE + PATIENCE_AN_EVENT * events);
            Answers answers;
            examine_in_algebra(Timeline(recording), options, answers, result);
            return;
        } catch (const TooWide &) {
            result = {};
        }
    }
    const Effort unlimited(INFINITY);
    std::vector<bool> settled = settle_on_graph(recording, options, result);
    if (!result.leaks.empty())
        throw Enough();
    Answers answers;
    examine_in_algebra(Timeline(recording, 1, std::move(settled)), options, answers, result);
}

void examine_higher_order(const Recording &recording, const Options &options, Result &result) {
    const Effort unlimited(INFINITY);
    if (options.composes && is_secure_by_composition(recording, options.order, result))
        return;
    Answers own;
    const bool shares_answers = options.answers != nullptr && !options.answers->is_spoilt;
    Answers &answers = shares_answers ? *options.answers : own;
    try {
        examine_in_algebra(Timeline(recording, options.order), options, answers, result);
    } catch (const std::bad_alloc &) {
        answers.is_spoilt = true;
        throw;
    }
}

} // namespace

Result Engine::check(const Options &options) const {
    const auto examine = options.order > 1 ? examine_higher_order : examine_first_order;
    return verdict_of(options, [&](Result &result) { examine(recording_, options, result); });
}

} // namespace mascon
