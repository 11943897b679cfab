// Sets of probes over independent components.
//
// Such a set leaks only through a sum of its bits that is balanced in no component, and that shows
// a secret in one. So the search starts from the combinations of projections that are doubtful in
// each component, and looks for the probes that have them. It may pass over any set whose sums show
// no secret in this component: if they do in another, it finds the set from there.
#pragma once

#include "checker/search/projections.h"
#include "checker/search/seals.h"

namespace mascon::checker {

// Indices of probes.
using Tuple = std::vector<uint32_t>;

inline std::vector<const Probe *> chosen(const std::vector<Probe> &probes, const Tuple &tuple) {
    std::vector<const Probe *> members;
    for (const uint32_t member : tuple)
        members.push_back(&probes[member]);
    return members;
}

// The first and the last frame of what a probe sees.
using Span = std::pair<uint32_t, uint32_t>;
constexpr Span NO_FRAMES{NONE, 0};
Span span_of(const Algebra &algebra, const Probe &probe);
inline Span joined(Span a, Span b) {
    return {std::min(a.first, b.first), std::max(a.second, b.second)};
}

enum class Scope : uint8_t {
    PARTS,        // each set's part in each frame
    ONE_FRAME,    // the sets that lie in one frame
    ACROSS_SEALS, // all other sets, after the seals' change of variables
};

class ComponentSearch {
  public:
    ComponentSearch(Algebra &algebra, Findings &findings, const std::vector<Probe> &probes,
                    ProjectionSearch &projections, Seals &seals, Scope scope);

    // Examines each set of `order` probes that could leak. Smaller sets have been examined.
    void run(unsigned order);

  private:
    using Reach = std::vector<ComponentId>;
    // A probe's projection on some component.
    struct Entry {
        ProjectionId projection;
        uint32_t probe;
    };
    struct Outline {
        Span own, rewritten;
        uint32_t reach; // the components that it reaches, by number
    };
    // Probes with one projection on the component, and the same spans.
    struct Group {
        ProjectionId projection;
        Span own, rewritten;
        Tuple probes;
    };
    using Owners = std::vector<Group>;

    auto by_spans() const {
        return [this](const Entry &a, const Entry &b) {
            const Outline &left = outlines_[a.probe], &right = outlines_[b.probe];
            return std::tie(left.own, left.rewritten) < std::tie(right.own, right.rewritten);
        };
    }
    void within(ComponentId id, ShapeId shape, Time end);
    std::unordered_map<ProjectionId, Owners> owners_by_projection() const;
    void choose_groups(const std::vector<const Owners *> &owners,
                       std::vector<const Group *> &groups);
    Tuple still_doubtful(const Group &group, const std::vector<const Group *> &groups);
    void choose_probes(const std::vector<Tuple> &choices, Tuple &tuple);
    void extend(Tuple &tuple);
    Tuple neighbours_of(const Tuple &tuple);
    Span own_span(const Tuple &tuple) const;
    void examine(const Tuple &tuple);
    bool is_in_scope(Span own) const;
    ProjectionId exposed(const Tuple &tuple, const Reach &reached);
    const Rows &exposed_to(const Tuple &tuple, Span frames);
    void forget();
    Rows rows_of(uint32_t probe);
    const Reach &reach_of(uint32_t probe) const { return reaches_[outlines_[probe].reach]; }

    Algebra &algebra_;
    Findings &findings_;
    const std::vector<Probe> &probes_;
    ProjectionSearch &projections_;
    Seals &seals_;
    Scope scope_;
    std::vector<std::vector<Entry>> entries_; // by component, then by spans
    std::vector<Outline> outlines_;           // by probe
    std::deque<Reach> reaches_;
    std::unordered_map<uint32_t, Rows> wide_rows_; // by probe

    // Where the search stands.
    unsigned order_ = 0;
    ComponentId component_ = 0;
    ShapeId shape_ = 0;
    Time end_ = NONE; // of that shape
    std::unordered_map<std::vector<uint32_t>, ProjectionId, HashWords> exposed_;
    std::map<std::pair<Tuple, Span>, Rows> exposed_rows_;
    std::vector<uint32_t> key_;
};

} // namespace mascon::checker
