#include "checker/search/component_search.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_REMEMBERED = size_t{1} << 18;
constexpr size_t FEW_ROWS = 2;
// Probes that see more bits than this are slow to rewrite.
constexpr size_t WIDE = 16, MAX_REMEMBERED_WIDE = size_t{1} << 12;

} // namespace

Span span_of(const Algebra &algebra, const Probe &probe) {
    Span span = NO_FRAMES;
    for (const Seen &one : probe.seen)
        span = joined(span, {algebra.frame_of(*one.terms), algebra.frame_of(*one.terms)});
    return span;
}

ComponentSearch::ComponentSearch(Algebra &algebra, Findings &findings,
                                 const std::vector<Probe> &probes, ProjectionSearch &projections,
                                 Seals &seals, Scope scope)
    : algebra_(algebra), findings_(findings), probes_(probes), projections_(projections),
      seals_(seals), scope_(scope), entries_(algebra.components.size()) {
    IdTable known;
    std::vector<Term> terms;
    Reach reach;
    outlines_.reserve(probes.size());
    for (uint32_t i = 0; i < probes.size(); ++i) {
        Deadline::tick();
        terms.clear();
        reach.clear();
        if (scope == Scope::ACROSS_SEALS && seals.changes(probes[i]))
            for (const Row &row : seals.rows_of(seals.seen_by({&probes[i]})))
                terms.insert(terms.end(), row.terms.begin(), row.terms.end());
        else
            probes[i].add_terms_to(terms);
        Span span = NO_FRAMES;
        for_each_projection(terms, [&](ComponentId id, const AtomSet &atoms) {
            entries_[id].push_back({projections.intern(atoms), i});
            reach.push_back(id);
            span = joined(span, {algebra.components[id].frame, algebra.components[id].frame});
        });
        const auto fresh = static_cast<uint32_t>(reaches_.size());
        const uint32_t number = known.intern(HashWords()(reach), fresh,
                                             [&](uint32_t id) { return reaches_[id] == reach; });
        if (number == fresh)
            reaches_.push_back(reach);
        outlines_.push_back({span_of(algebra, probes[i]), span, number});
    }
    for (std::vector<Entry> &entries : entries_) {
        Deadline::tick();
        std::stable_sort(entries.begin(), entries.end(), by_spans());
    }
}

void ComponentSearch::run(unsigned order) {
    order_ = order;
    for (ComponentId id = 0; id < entries_.size(); ++id) {
        Deadline::set_done(static_cast<double>(id) / static_cast<double>(entries_.size()));
        const auto &shapes = algebra_.components[id].shapes;
        for (size_t i = 0; i < shapes.size(); ++i)
            within(id, shapes[i].second, i + 1 < shapes.size() ? shapes[i + 1].first : NONE);
    }
}

// A set is judged by the shape at its last probe, so each shape takes the probes before `end`.
void ComponentSearch::within(ComponentId id, ShapeId shape, Time end) {
    Deadline::tick();
    if (algebra_.atoms.shape(shape).secret_sharings.empty())
        return;
    component_ = id;
    shape_ = shape;
    end_ = end;
    forget();
    const auto by_projection = owners_by_projection();
    std::vector<ProjectionId> distinct;
    distinct.reserve(by_projection.size());
    for (const auto &entry : by_projection)
        distinct.push_back(entry.first);
    std::sort(distinct.begin(), distinct.end());
    std::vector<const Owners *> owners;
    std::vector<const Group *> groups;
    for (const Combination &combination : projections_.doubtful(shape, distinct, order_)) {
        owners.clear();
        for (const ProjectionId projection : combination)
            owners.push_back(&by_projection.at(projection));
        choose_groups(owners, groups);
    }
}

std::unordered_map<ProjectionId, ComponentSearch::Owners>
ComponentSearch::owners_by_projection() const {
    std::unordered_map<ProjectionId, Owners> by_projection;
    for (const Entry &entry : entries_[component_]) {
        if (probes_[entry.probe].event >= end_)
            continue;
        Owners &owners = by_projection[entry.projection];
        const Outline &outline = outlines_[entry.probe];
        if (owners.empty() || owners.back().own != outline.own ||
            owners.back().rewritten != outline.rewritten)
            owners.push_back({entry.projection, outline.own, outline.rewritten, {}});
        owners.back().probes.push_back(entry.probe);
    }
    return by_projection;
}

void ComponentSearch::choose_groups(const std::vector<const Owners *> &owners,
                                    std::vector<const Group *> &groups) {
    if (groups.size() < owners.size()) {
        for (const Group &group : *owners[groups.size()]) {
            groups.push_back(&group);
            choose_groups(owners, groups);
            groups.pop_back();
        }
        return;
    }
    Deadline::tick();
    const bool is_whole = groups.size() == order_;
    Span own = NO_FRAMES;
    for (const Group *group : groups)
        own = joined(own, group->own);
    if (is_whole && !is_in_scope(own))
        return;
    std::vector<Tuple> choices;
    for (const Group *group : groups) {
        const bool spans = group->rewritten.first != group->rewritten.second;
        choices.push_back(is_whole && spans ? still_doubtful(*group, groups) : group->probes);
        if (choices.back().empty())
            return;
    }
    Tuple tuple;
    choose_probes(choices, tuple);
}

// The test of `examine` for all partners at once: they reach at most their frames.
Tuple ComponentSearch::still_doubtful(const Group &group,
                                      const std::vector<const Group *> &groups) {
    const auto is_reached = [&](ComponentId id) {
        const uint32_t frame = algebra_.components[id].frame;
        return std::any_of(groups.begin(), groups.end(), [&](const Group *other) {
            return other != &group && other->rewritten.first <= frame &&
                   frame <= other->rewritten.second;
        });
    };
    Combination together;
    for (const Group *other : groups)
        if (other != &group)
            together.push_back(other->projection);
    together.emplace_back();
    Tuple left;
    Reach reached;
    for (const uint32_t probe : group.probes) {
        reached.clear();
        std::copy_if(reach_of(probe).begin(), reach_of(probe).end(), std::back_inserter(reached),
                     is_reached);
        together.back() = exposed({probe}, reached);
        if (!projections_.are_secure(shape_, together))
            left.push_back(probe);
    }
    return left;
}

void ComponentSearch::choose_probes(const std::vector<Tuple> &choices, Tuple &tuple) {
    if (tuple.size() == choices.size()) {
        Tuple sorted = tuple;
        extend(sorted);
        return;
    }
    for (const uint32_t probe : choices[tuple.size()]) {
        tuple.push_back(probe);
        choose_probes(choices, tuple);
        tuple.pop_back();
    }
}

// Other components may hide what one shows, until a further probe uncovers them. A probe that
// shares no component with the others is independent of them, and both parts were examined at a
// lower order. So only neighbours are added.
void ComponentSearch::extend(Tuple &tuple) {
    Deadline::tick();
    std::sort(tuple.begin(), tuple.end());
    if (tuple.size() == order_) {
        examine(tuple);
        return;
    }
    for (const uint32_t neighbour : neighbours_of(tuple)) {
        Tuple longer = tuple;
        longer.push_back(neighbour);
        extend(longer);
    }
}

// The last probe of a set must meet what the others expose to its frames. If it is not in this
// component, it must also uncover what they show here.
Tuple ComponentSearch::neighbours_of(const Tuple &tuple) {
    Reach reach, common;
    for (const uint32_t member : tuple)
        reach.insert(reach.end(), reach_of(member).begin(), reach_of(member).end());
    sort_and_thin(reach);
    const bool is_last = tuple.size() + 1 == order_;
    const Span own = own_span(tuple);
    const auto may_matter = [&](const Outline &outline, ComponentId id) {
        if (!is_in_scope(joined(own, outline.own)))
            return false;
        for (const Row &row : exposed_to(tuple, outline.rewritten))
            for (const Term &term : row.terms)
                if (term.component == id)
                    return true;
        return false;
    };
    std::unordered_map<uint32_t, bool> uncovering; // by reach
    const auto uncovers = [&](uint32_t probe) {
        const auto [entry, is_new] = uncovering.try_emplace(outlines_[probe].reach, true);
        const Reach &its = reach_of(probe);
        if (is_new && !std::binary_search(its.begin(), its.end(), component_)) {
            Deadline::tick();
            common.clear();
            std::set_intersection(reach.begin(), reach.end(), its.begin(), its.end(),
                                  std::back_inserter(common));
            entry->second = !projections_.are_secure(shape_, {exposed(tuple, common)});
        }
        return entry->second;
    };
    Tuple neighbours;
    for (const ComponentId id : reach) {
        for (auto first = entries_[id].begin(), end = first; first != entries_[id].end();
             first = end) {
            Deadline::tick();
            end = std::upper_bound(first, entries_[id].end(), *first, by_spans());
            if (is_last && !may_matter(outlines_[first->probe], id))
                continue;
            for (; first != end; ++first)
                if (probes_[first->probe].event < end_ &&
                    std::count(tuple.begin(), tuple.end(), first->probe) == 0 &&
                    (!is_last || uncovers(first->probe)))
                    neighbours.push_back(first->probe);
        }
    }
    sort_and_thin(neighbours);
    return neighbours;
}

Span ComponentSearch::own_span(const Tuple &tuple) const {
    Span own = NO_FRAMES;
    for (const uint32_t member : tuple)
        own = joined(own, outlines_[member].own);
    return own;
}

bool ComponentSearch::is_in_scope(Span own) const {
    return scope_ == Scope::PARTS || (own.first == own.second) == (scope_ == Scope::ONE_FRAME);
}

void ComponentSearch::examine(const Tuple &tuple) {
    if (!is_in_scope(own_span(tuple)))
        return;
    Combination together;
    Reach reached;
    for (const uint32_t member : tuple) {
        const auto is_reached = [&](ComponentId id) {
            return id == component_ || std::any_of(tuple.begin(), tuple.end(), [&](uint32_t other) {
                       return other != member && std::binary_search(reach_of(other).begin(),
                                                                    reach_of(other).end(), id);
                   });
        };
        reached.clear();
        std::copy_if(reach_of(member).begin(), reach_of(member).end(), std::back_inserter(reached),
                     is_reached);
        together.push_back(exposed({member}, reached));
    }
    if (projections_.are_secure(shape_, together))
        return;
    if (scope_ == Scope::ACROSS_SEALS) {
        const std::vector<Seen> seen = seals_.seen_by(chosen(probes_, tuple));
        if ((seen.size() > WIDE && findings_.are_plainly_secure(chosen(probes_, tuple))) ||
            seals_.are_secure(seen, probes_[tuple.back()].event)) {
            findings_.count_set();
            return;
        }
    }
    findings_.examine(chosen(probes_, tuple));
}

// The projection on this component of those sums of the probes' bits that are not balanced in the
// components that no other probe has `reached`. Only they can be part of a sum that leaks.
ProjectionId ComponentSearch::exposed(const Tuple &tuple, const Reach &reached) {
    key_ = tuple;
    key_.push_back(NONE);
    key_.insert(key_.end(), reached.begin(), reached.end());
    if (const auto found = exposed_.find(key_); found != exposed_.end())
        return found->second;
    if (exposed_.size() > MAX_REMEMBERED)
        forget();
    Span frames = NO_FRAMES;
    for (const ComponentId id : reached)
        if (id != component_)
            frames = joined(frames, {algebra_.components[id].frame, algebra_.components[id].frame});
    Rows rows;
    for (const Row &row : exposed_to(tuple, frames)) {
        Row &rest = rows.emplace_back();
        for (const Term &term : row.terms) {
            if (term.component == component_)
                rest.tag = {term.atom};
            else if (!std::binary_search(reached.begin(), reached.end(), term.component))
                rest.terms.push_back(term);
        }
    }
    AtomSet atoms;
    for (const Row &row : biased_rows(algebra_, std::move(rows), 0)) {
        Atom sum = 0;
        for (const uint64_t atom : row.tag)
            sum = algebra_.atoms.sum(sum, atom);
        if (sum != 0)
            atoms.push_back(sum);
    }
    sort_and_thin(atoms);
    return exposed_[key_] = projections_.intern(atoms);
}

// The same sums, whole, if the others have reached all of some frames. That leaves few of a wide
// probe's rows, for many partners.
const Rows &ComponentSearch::exposed_to(const Tuple &tuple, Span frames) {
    const auto [entry, is_new] = exposed_rows_.try_emplace({tuple, frames});
    if (!is_new)
        return entry->second;
    Rows whole, rest;
    for (const uint32_t member : tuple)
        for (Row &row : rows_of(member))
            whole.push_back(std::move(row));
    if (whole.size() <= FEW_ROWS)
        return entry->second = std::move(whole);
    const auto is_unreached = [&](const Term &term) {
        const uint32_t frame = algebra_.components[term.component].frame;
        return term.component != component_ && (frame < frames.first || frames.second < frame);
    };
    for (const Row &row : whole) {
        rest.push_back({{}, {rest.size()}});
        std::copy_if(row.terms.begin(), row.terms.end(), std::back_inserter(rest.back().terms),
                     is_unreached);
    }
    for (const Row &row : biased_rows(algebra_, std::move(rest), 0)) {
        Terms &sum = entry->second.emplace_back().terms;
        for (const uint64_t member : row.tag)
            sum = algebra_.sum(sum, whole[member].terms);
    }
    return entry->second;
}

void ComponentSearch::forget() {
    exposed_.clear();
    exposed_rows_.clear();
}

Rows ComponentSearch::rows_of(uint32_t probe) {
    const std::vector<Seen> &seen = probes_[probe].seen;
    const auto rewritten = [&] { return seals_.rows_of(seals_.seen_by({&probes_[probe]})); };
    if (scope_ == Scope::ACROSS_SEALS && seen.size() <= WIDE)
        return rewritten();
    if (scope_ == Scope::ACROSS_SEALS) {
        if (wide_rows_.size() > MAX_REMEMBERED_WIDE)
            wide_rows_.clear();
        const auto [entry, is_new] = wide_rows_.try_emplace(probe);
        return is_new ? entry->second = rewritten() : entry->second;
    }
    Rows rows;
    rows.reserve(seen.size());
    for (const Seen &one : seen)
        rows.push_back({*one.terms, {}});
    return rows;
}

} // namespace mascon::checker
