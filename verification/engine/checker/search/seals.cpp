#include "checker/search/seals.h"

#include "checker/judging/straddle.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_PAIRED_BITS = 4, MAX_SEALED_SUM = 8;
constexpr uint64_t PREFERRED = uint64_t{1} << 32;

bool lists(const std::vector<Variables> &sharings, Variables sharing) {
    return std::find(sharings.begin(), sharings.end(), sharing) != sharings.end();
}

// NONE if it never becomes public, or is no sharing.
Time public_from(const Algebra &algebra, const Component &component, Variables sharing) {
    for (const auto &[time, shape] : component.shapes)
        if (lists(algebra.atoms.shape(shape).public_sharings, sharing))
            return time;
    return NONE;
}

// Inserts all of the vectors, or none if one would lie in the span.
bool insert_all(Echelon &span, std::vector<Sum> vectors) {
    Sum leads;
    for (Sum &vector : vectors) {
        Sum tag;
        span.reduce(vector, tag);
        if (vector.empty()) {
            for (const uint64_t lead : leads)
                span.erase(lead);
            return false;
        }
        leads.push_back(vector.back());
        span.insert(std::move(vector));
    }
    return true;
}

} // namespace

Seals::Seals(Algebra &algebra, bool may_leave_open)
    : algebra_(algebra), may_leave_open_(may_leave_open), added_masks_(algebra.components.size()),
      gone_(added_masks_) {
    const std::vector<Component> &components = algebra.components;
    for (const Variable &variable : algebra.variables)
        if (const ComponentId id = variable.component; !variable.inherited)
            added_masks_[id] |= variable.bit() & ~components[id].factors &
                                algebra.atoms.shape(algebra.shape_at(id, 0)).masks;
    const size_t all = components.size();
    for (ComponentId first = 0, end = 0; hold_ && first < all; first = end) {
        while (end < all && components[end].frame == components[first].frame)
            ++end;
        hold_ = seal_frame(inherited_groups(first, end));
    }
}

// Those that are multiplied come first, since they have no other way than to be sealed.
std::vector<Seals::Group> Seals::inherited_groups(ComponentId first, ComponentId end) const {
    std::vector<Group> groups;
    for (ComponentId id = first; id < end; ++id) {
        Deadline::tick();
        const Component &component = algebra_.components[id];
        const Shape &shape = algebra_.atoms.shape(component.shape_at(0));
        std::vector<Variables> sets = shape.secret_sharings;
        sets.insert(sets.end(), shape.public_sharings.begin(), shape.public_sharings.end());
        for (Variables left = shape.masks; left != 0; left &= left - 1)
            sets.push_back(lowest(left));
        for (const Variables set : sets) {
            Group group{{},
                        (set & shape.masks) != 0,
                        (set & component.factors) != 0,
                        component.factors != 0 || (lists(shape.secret_sharings, set) &&
                                                   public_from(algebra_, component, set) != NONE)};
            for (Variables left = set; left != 0; left &= left - 1)
                group.variables.push_back(component.variables[index_of(left)]);
            if (algebra_.variables[group.variables[0]].inherited)
                groups.push_back(std::move(group));
        }
    }
    std::stable_partition(groups.begin(), groups.end(),
                          [](const Group &group) { return group.is_multiplied; });
    return groups;
}

bool Seals::seal_frame(const std::vector<Group> &groups) {
    Groups kept, replaced;
    for (const Group &group : groups) {
        if (!group.is_better_kept)
            replaced.push_back(&group);
        else if (!take_over(group))
            kept.push_back(&group);
    }
    for (const Group *group : kept)
        for (const uint64_t id : group->variables)
            if (group->is_multiplied)
                split_sharing_of(
                    algebra_.as_variable(rewritten(algebra_.variables[id].definition)));
    if (may_leave_open_) {
        for (const Group *group : kept)
            split_open_addend_of(*group);
        leave_open(kept, replaced);
    }
    Echelon masks;
    Sum sealed;
    for (const Group *group : kept) {
        if (find_pivots(*group, masks, sealed))
            continue;
        if (group->is_multiplied) {
            gap_ = algebra_.variables[group->variables[0]].name;
            return false;
        }
        replaced.push_back(group);
    }
    Sum pivots = masks.leads();
    for (uint64_t &pivot : pivots)
        pivot &= ~PREFERRED;
    link_pivots(sealed, pivots);
    ++steps_;
    for (const Group *group : replaced)
        for (const uint64_t id : group->variables)
            remove(id, {steps_, {}, rewritten(algebra_.variables[id].definition)});
    return true;
}

// A sum of an open sharing and another has no masks left but the open one's own shares.
void Seals::split_open_addend_of(const Group &group) {
    if (open_.empty() || group.free().empty() || !masks_of(group)[0].empty())
        return;
    for (const Term &term : rewritten(algebra_.variables[group.variables[0]].definition))
        if (const VariableId id = algebra_.as_variable({term}); open_variables_.count(id) != 0)
            split_sharing_of(id);
}

// Takes from both lists the groups that have masks but no pivots, and all that share a mask with
// those. A pivot would tie them to the group that got it. Which groups are open decides only how
// much can be proven.
void Seals::leave_open(Groups &kept, Groups &replaced) {
    std::vector<std::pair<const Group *, Sum>> masked; // each with all of its masks
    std::set<const Group *> open;
    std::set<uint64_t> reused;
    Echelon pivots;
    bool is_needed = !open_.empty(); // a run that pivots alone can seal gets no open cut
    for (const Groups *groups : {&kept, &replaced})
        for (const Group *group : *groups) {
            if (group->is_mask && !group->is_multiplied)
                continue;
            const std::vector<Sum> masks = masks_of(*group);
            if (std::count(masks.begin(), masks.end(), Sum{}) != 0)
                continue;
            Sum &all = masked.emplace_back(group, Sum{}).second;
            for (const Sum &some : masks)
                all.insert(all.end(), some.begin(), some.end());
            if (!insert_all(pivots, masks)) {
                reused.insert(all.begin(), all.end());
                is_needed = is_needed || group->is_multiplied;
            }
        }
    const auto is_reused = [&](uint64_t mask) { return reused.count(mask) != 0; };
    for (size_t known = 0; is_needed && known != reused.size();) {
        known = reused.size();
        for (const auto &[group, masks] : masked)
            if (std::any_of(masks.begin(), masks.end(), is_reused) && open.insert(group).second)
                reused.insert(masks.begin(), masks.end());
    }
    for (const auto &[group, masks] : masked) {
        if (open.count(group) == 0)
            continue;
        const Variable &first = algebra_.variables[group->variables[0]];
        gap_ = open_.empty() ? first.name : gap_;
        open_[algebra_.components[first.component].frame].push_back(*group);
        open_variables_.insert(group->variables.begin(), group->variables.end());
        for (const uint64_t id : masks)
            added_masks_[algebra_.variables[id].component] &= ~algebra_.variables[id].bit();
    }
    const auto is_open = [&](const Group *group) { return open.count(group) != 0; };
    for (Groups *groups : {&kept, &replaced})
        groups->erase(std::remove_if(groups->begin(), groups->end(), is_open), groups->end());
}

// For each free variable, the masks of its definition that could be pivots.
std::vector<Sum> Seals::masks_of(const Group &group) {
    std::vector<Sum> masks;
    for (const uint64_t id : group.free())
        masks.push_back(part_of(rewritten(algebra_.variables[id].definition), added_masks_));
    return masks;
}

bool Seals::take_over(const Group &group) {
    std::vector<VariableId> olds;
    Variables old_shares = 0, new_shares = 0;
    for (const uint64_t id : group.variables) {
        const VariableId old = algebra_.as_variable(rewritten(algebra_.variables[id].definition));
        olds.push_back(old);
        if (old == NONE ||
            algebra_.variables[old].component != algebra_.variables[olds[0]].component)
            return false;
        old_shares |= algebra_.variables[old].bit();
        new_shares |= algebra_.variables[id].bit();
    }
    const Component &source = algebra_.components[algebra_.variables[olds[0]].component];
    const Time released = public_from(algebra_, source, old_shares);
    const bool is_sharing =
        released != NONE ||
        lists(algebra_.atoms.shape(source.shape_at(0)).secret_sharings, old_shares);
    if (group.is_mask || !is_sharing || count(old_shares) != olds.size() ||
        (old_shares & source.factors) != 0)
        return false;
    const ComponentId id = algebra_.variables[group.variables[0]].component;
    if (public_from(algebra_, algebra_.components[id], new_shares) == 0 && released != 0) {
        if (released == NONE)
            return false;
        keep_secret(id, new_shares, released);
    }
    ++steps_;
    for (size_t i = 0; i < olds.size(); ++i)
        remove(olds[i], {steps_, {}, {algebra_.term_of(group.variables[i])}});
    return true;
}

// One share gives way to the others and the sharing's value, which gets a component of its own.
void Seals::split_sharing_of(VariableId share) {
    if (share == NONE)
        return;
    const ComponentId id = algebra_.variables[share].component;
    const Component source = algebra_.components[id];
    const Shape &shape = algebra_.atoms.shape(source.shape_at(0));
    Variables sharing = 0;
    for (const auto *sharings : {&shape.secret_sharings, &shape.public_sharings})
        for (const Variables one : *sharings)
            sharing |= (one & algebra_.variables[share].bit()) != 0 ? one : 0;
    const Variables dropped = lowest(sharing & ~algebra_.variables[share].bit());
    if (dropped == 0 || (sharing & (source.factors | gone_[id])) != 0)
        return;
    const auto value = static_cast<VariableId>(algebra_.variables.size());
    algebra_.variables.push_back({"", {}, static_cast<ComponentId>(algebra_.components.size())});
    Component own{source.frame, {value}, {}, {}};
    const Time released = public_from(algebra_, source, sharing);
    if (released != 0)
        own.shapes.emplace_back(0, algebra_.atoms.intern(Shape{0, {1}, {}}));
    if (released != NONE)
        own.shapes.emplace_back(released, algebra_.atoms.intern(Shape{0, {}, {1}}));
    algebra_.components.push_back(std::move(own));
    added_masks_.push_back(0);
    gone_.push_back(0);
    added_masks_[id] |= sharing & ~dropped;
    Terms terms{algebra_.term_of(value)};
    for (Variables left = sharing & ~dropped; left != 0; left &= left - 1)
        terms = algebra_.sum(terms, {algebra_.term_of(source.variables[index_of(left)])});
    remove(source.variables[index_of(dropped)], {++steps_, {}, std::move(terms)});
}

// A copy of a released sharing now stands for it before the release too.
void Seals::keep_secret(ComponentId id, Variables sharing, Time until) {
    Component &component = algebra_.components[id];
    std::map<Time, ShapeId> shapes(component.shapes.begin(), component.shapes.end());
    shapes.emplace(until, component.shape_at(until));
    for (auto entry = shapes.begin(); entry->first < until; ++entry) {
        Shape shape = algebra_.atoms.shape(entry->second);
        std::vector<Variables> &known = shape.public_sharings;
        known.erase(std::find(known.begin(), known.end(), sharing));
        shape.secret_sharings.push_back(sharing);
        entry->second = algebra_.atoms.intern(shape);
    }
    component.shapes.assign(shapes.begin(), shapes.end());
}

bool Seals::find_pivots(const Group &group, Echelon &masks, Sum &sealed) {
    for (const uint64_t id : group.variables)
        definitions_[id] = rewritten(algebra_.variables[id].definition);
    std::vector<Sum> parts = masks_of(group);
    for (Sum &part : parts) {
        // The highest becomes the pivot, and a mask that hides no product is the better choice.
        for (uint64_t &mask : part)
            if (algebra_.components[algebra_.variables[mask].component].factors == 0)
                mask |= PREFERRED;
        std::sort(part.begin(), part.end());
    }
    if (!insert_all(masks, std::move(parts)))
        return false;
    const Sum free = group.free();
    sealed.insert(sealed.end(), free.begin(), free.end());
    if (const Variable &mask = algebra_.variables[group.variables[0]];
        group.is_mask && !group.is_multiplied)
        added_masks_[mask.component] |= mask.bit();
    return true;
}

void Seals::link_pivots(const Sum &sealed, const Sum &pivots) {
    ++steps_;
    for (const uint64_t pivot : pivots)
        remove(pivot, {steps_, {}, {}});
    Echelon square;
    for (const uint64_t id : sealed) {
        Sum link{id};
        square.insert(part_of(definitions_[id], gone_), link);
    }
    for (const uint64_t pivot : pivots) {
        Sum alone{pivot};
        square.reduce(alone, rules_[pivot].link);
    }
}

void Seals::remove(VariableId id, Rule rule) {
    gone_[algebra_.variables[id].component] |= algebra_.variables[id].bit();
    rules_[id] = std::move(rule);
}

Sum Seals::part_of(const Terms &terms, const std::vector<Variables> &chosen) const {
    Sum part;
    for (const Term &term : terms)
        for (Variables left = algebra_.atoms.variables(term.atom) & chosen[term.component];
             left != 0; left &= left - 1)
            part.push_back(algebra_.components[term.component].variables[index_of(left)]);
    std::sort(part.begin(), part.end());
    return part;
}

// A variable equals its rule, and a link its definition, but for a public addend. So adding both
// changes nothing but the variables.
Terms Seals::rewritten(Terms terms, bool with_first) {
    for (Sum gone = part_of(terms, gone_); !gone.empty(); gone = part_of(terms, gone_)) {
        Deadline::tick();
        uint32_t step = NONE;
        for (const uint64_t id : gone)
            step = std::min(step, rules_.at(id).step);
        Sum link;
        for (const uint64_t id : gone) {
            const Rule &rule = rules_.at(id);
            if (rule.step == step && rule.link.empty())
                terms = algebra_.sum(algebra_.sum(terms, {algebra_.term_of(id)}), rule.terms);
            else if (rule.step == step)
                link = add(link, rule.link);
        }
        for (const uint64_t id : with_fewest_shares(algebra_, link, with_first, 0))
            terms = algebra_.sum(algebra_.sum(terms, {algebra_.term_of(id)}), definitions_.at(id));
    }
    return terms;
}

std::vector<Seen> Seals::seen_by(const std::vector<const Probe *> &probes) const {
    std::vector<Seen> seen;
    for (const Probe *probe : probes) {
        seen.insert(seen.end(), probe->seen.begin(), probe->seen.end());
        if (const auto found = links_.find(probe); found != links_.end())
            for (const Terms &link : found->second)
                seen.push_back({0, &link});
    }
    return seen;
}

bool Seals::changes(const Probe &probe) const {
    for (const Seen &one : probe.seen)
        for (const auto [id, atom] : *one.terms)
            if ((algebra_.atoms.variables(atom) & gone_[id]) != 0)
                return true;
    return links_.count(&probe) != 0;
}

// Rewritten apart, bits that cancel could leave the sum of a secret and its new name. So only a
// basis is rewritten, chosen among the bits and the sums of two that end in one component. Any is
// right, and the best keeps to the atoms, and so the shares, that the other bits have.
Rows Seals::rows_of(const std::vector<Seen> &seen) {
    struct Change {
        Terms before, after;
        std::tuple<size_t, bool, int, Atom> cost;
    };
    Rows rows;
    std::set<Atom> kept;
    std::map<Atom, int> uses; // as the last term of a rewritten bit
    std::vector<Change> changes;
    for (const Seen &one : seen) {
        if (part_of(*one.terms, gone_).empty()) {
            rows.push_back({*one.terms, {}});
            for (const Term &term : *one.terms)
                kept.insert(term.atom);
        } else {
            changes.push_back({*one.terms, rewritten(*one.terms), {}});
            if (!changes.back().after.empty())
                ++uses[changes.back().after.back().atom];
        }
    }
    std::multimap<ComponentId, size_t> by_end;
    for (size_t i = 0, bits = changes.size(); i < bits; ++i) {
        const ComponentId end = changes[i].after.empty() ? NONE : changes[i].after.back().component;
        for (auto [other, last] = by_end.equal_range(end); other != last; ++other) {
            const Terms sum = algebra_.sum(changes[i].before, changes[other->second].before);
            changes.push_back({sum, rewritten(sum), {}});
        }
        if (by_end.count(end) < MAX_PAIRED_BITS)
            by_end.emplace(end, i);
    }
    for (Change &change : changes) {
        const auto is_kept = [&](const Term &term) { return kept.count(term.atom) != 0; };
        const Atom share = change.after.empty() ? 0 : change.after.back().atom;
        change.cost = {change.after.size(),
                       std::none_of(change.after.begin(), change.after.end(), is_kept),
                       -uses[share], share};
    }
    std::stable_sort(changes.begin(), changes.end(),
                     [](const Change &a, const Change &b) { return a.cost < b.cost; });
    Echelon basis;
    for (size_t i = 0; i < changes.size(); ++i) {
        Terms terms;
        if (Sum members{i}; basis.insert(part_of(changes[i].before, gone_), members))
            terms = std::move(changes[i].after);
        else
            for (const uint64_t member : members)
                terms = algebra_.sum(terms, changes[member].before);
        if (!terms.empty())
            rows.push_back({std::move(terms), {}});
    }
    return rows;
}

// No one basis suits all sums. Each has one true bias, which any way of writing it may clear.
bool Seals::are_secure(const std::vector<Seen> &seen, Time time) {
    if (judge_rows(algebra_, rows_of(seen), time).secure)
        return true;
    if (seen.size() > MAX_SEALED_SUM)
        return false;
    Terms sum;
    const auto is_secure = [&](bool with_first) {
        return judge_rows(algebra_, {{rewritten(sum, with_first), {}}}, time).secure;
    };
    for (uint64_t step = 1; step < uint64_t{1} << seen.size(); ++step) {
        sum = algebra_.sum(sum, *seen[index_of(step)].terms);
        if (!is_secure(true) && !is_secure(false))
            return false;
    }
    return true;
}

} // namespace mascon::checker
