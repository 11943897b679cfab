#include "checker/search/tuples.h"

#include <random>

#include "checker/search/open_cuts.h"
#include "checker/search/pairs.h"

namespace mascon::checker {
namespace {

constexpr double MAX_SPANNING_SETS = 2e7;
constexpr unsigned SAMPLED_SETS = 2000;

// For cuts that are not sealed.
class Spanning {
  public:
    Spanning(Findings &findings, const std::vector<Probe> &probes, const std::vector<Span> &spans,
             unsigned order)
        : findings_(findings), probes_(probes), spans_(spans), order_(order) {}

    void all(uint32_t first = 0) {
        Deadline::tick();
        if (tuple_.size() == order_) {
            const uint32_t frame = spans_[tuple_[0]].first;
            const auto leaves = [&](uint32_t member) {
                return spans_[member] != Span{frame, frame};
            };
            if (std::any_of(tuple_.begin(), tuple_.end(), leaves))
                findings_.examine(chosen(probes_, tuple_));
            return;
        }
        for (uint32_t next = first; next < probes_.size(); ++next) {
            tuple_.push_back(next);
            all(next + 1);
            tuple_.pop_back();
        }
    }

    // This may find a leak, but proves nothing.
    void sample(const std::string &gap) {
        findings_.give_up(
            {}, "at order " + std::to_string(order_) +
                    " too many sets of probes lie on both sides of a cut, no fresh mask enters " +
                    gap + ", and only " + std::to_string(SAMPLED_SETS) +
                    " sets were tried; refresh each round, or verify fewer rounds");
        std::mt19937_64 random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): reports must repeat
        for (unsigned i = 0; i < SAMPLED_SETS; ++i) {
            std::set<uint32_t> members;
            while (members.size() < order_)
                members.insert(random() % probes_.size());
            findings_.examine(chosen(probes_, {members.begin(), members.end()}));
        }
    }

  private:
    Findings &findings_;
    const std::vector<Probe> &probes_;
    const std::vector<Span> &spans_;
    unsigned order_;
    Tuple tuple_;
};

void across_unsealed(Algebra &algebra, Findings &findings, const std::vector<Probe> &probes,
                     const std::vector<Span> &spans, Span frames, unsigned order,
                     const std::string &gap) {
    const auto is_released = [](const Component &one) { return one.shapes.size() > 1; };
    double sets = 1;
    for (unsigned i = 0; i < order; ++i)
        sets = sets * (static_cast<double>(probes.size()) - i) / (i + 1);
    if (order == 2 && frames.second == frames.first + 1 &&
        std::none_of(algebra.components.begin(), algebra.components.end(), is_released))
        examine_pairs(algebra, findings, probes, frames.first);
    else if (sets <= MAX_SPANNING_SETS)
        Spanning(findings, probes, spans, order).all();
    else
        Spanning(findings, probes, spans, order).sample(gap);
}

} // namespace

void examine_tuples(Algebra &algebra, ProjectionSearch &projections, Findings &findings,
                    const std::vector<Probe> &probes, const Tuple &waiting, unsigned order,
                    Result &result) {
    std::vector<Span> spans;
    Span frames = NO_FRAMES;
    for (const Probe &probe : probes)
        frames = joined(frames, spans.emplace_back(span_of(algebra, probe)));
    Seals seals(algebra, order == 2);
    result.sealed = frames.first < frames.second && seals.hold() &&
                    widen_over_open_cuts(algebra, seals, probes, spans);
    for (const uint32_t i : waiting) {
        if (result.sealed && seals.are_secure(seals.seen_by({&probes[i]}), probes[i].event))
            findings.count_set();
        else
            findings.examine({&probes[i]});
    }
    if (!result.leaks.empty())
        return;
    projections.decided = 0;
    ComponentSearch within(algebra, findings, probes, projections, seals,
                           result.sealed ? Scope::ONE_FRAME : Scope::PARTS);
    std::optional<ComponentSearch> across;
    if (result.sealed)
        across.emplace(algebra, findings, probes, projections, seals, Scope::ACROSS_SEALS);
    for (unsigned size = 2; size <= std::min<size_t>(order, probes.size()) && result.leaks.empty();
         ++size) {
        within.run(size);
        if (across)
            across->run(size);
        else if (frames.first < frames.second)
            across_unsealed(algebra, findings, probes, spans, frames, size, seals.gap());
        result.sets += std::exchange(projections.decided, 0);
    }
}

} // namespace mascon::checker
