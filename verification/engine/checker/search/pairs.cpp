#include "checker/search/pairs.h"

#include "checker/search/links.h"

namespace mascon::checker {
namespace {

// A wider probe is classed by its variables, since its components hold far more.
constexpr size_t MAX_NARROW_COMPONENTS = 8;

using Members = std::vector<uint32_t>;

// What a probe sees on one side of the cut.
struct Half {
    Rows rows;
    std::vector<ComponentId> components;
};

struct Class {
    std::vector<ComponentId> components;
    Members members;
    Candidates candidates; // on the newer side
    uint64_t sketch = 0;   // of the components, on the older side
};

std::vector<ComponentId> components_of(const Rows &rows) {
    std::set<ComponentId> found;
    for (const Row &row : rows)
        for (const Term &term : row.terms)
            found.insert(term.component);
    return {found.begin(), found.end()};
}

class Pairs {
  public:
    Pairs(Algebra &algebra, Findings &findings, const std::vector<Probe> &probes,
          uint32_t older_frame)
        : algebra_(algebra), findings_(findings), probes_(probes), links_(algebra, older_frame + 1),
          older_(probes.size()), newer_(probes.size()) {
        std::map<std::vector<ComponentId>, Members> by_components;
        std::map<std::vector<VariableId>, Members> by_variables;
        for (uint32_t i = 0; i < probes.size(); ++i) {
            Deadline::tick();
            for (const Seen &one : probes[i].seen)
                (algebra.frame_of(*one.terms) == older_frame ? older_ : newer_)[i].rows.push_back(
                    {*one.terms, {}});
            older_[i].components = components_of(older_[i].rows);
            newer_[i].components = components_of(newer_[i].rows);
            if (newer_[i].rows.empty())
                by_components[older_[i].components].push_back(i);
            else if (older_[i].rows.empty())
                by_variables[class_variables(newer_[i])].push_back(i);
            else
                straddlers_.push_back(i);
        }
        for (const auto &[components, members] : by_components)
            older_classes_.push_back({components, members, {}, Reached::sketch_of(components)});
        for (const auto &[variables, members] : by_variables) {
            std::set<ComponentId> reached;
            for (const uint32_t member : members)
                reached.insert(newer_[member].components.begin(), newer_[member].components.end());
            newer_classes_.push_back(
                {{reached.begin(), reached.end()}, members, links_.candidates(variables)});
        }
        std::map<uint64_t, Members> by_sketch;
        for (uint32_t i = 0; i < newer_classes_.size(); ++i)
            for (const uint64_t sketch : newer_classes_[i].candidates.sketches)
                by_sketch[sketch].push_back(i);
        for (auto &[sketch, classes] : by_sketch) {
            sort_and_thin(classes);
            sketches_.push_back(sketch);
            needing_.push_back(std::move(classes));
        }
    }

    void run() {
        const auto steps = static_cast<double>(older_classes_.size() + straddlers_.size());
        double done = 0;
        for (const Class &older : older_classes_) {
            Deadline::set_done(done++ / steps);
            across(older);
        }
        for (size_t i = 0; i < straddlers_.size(); ++i) {
            Deadline::set_done(done++ / steps);
            with_straddler(i);
        }
    }

  private:
    using Groups = std::map<Space, Members>;

    std::vector<VariableId> class_variables(const Half &half) {
        if (half.components.size() > MAX_NARROW_COMPONENTS)
            return inherited_masks(algebra_, half.rows, 0);
        Rows whole;
        for (const ComponentId id : half.components)
            for (const VariableId variable : algebra_.components[id].variables)
                whole.push_back({{algebra_.term_of(variable)}, {}});
        return inherited_masks(algebra_, whole, 0);
    }

    Reached reach_of(const std::vector<ComponentId> &components) const {
        Reached reached{std::vector<bool>(algebra_.components.size())};
        reached.add(components);
        return reached;
    }

    // Every newer class that has a variable whose needs are met, and perhaps a few more.
    Members newer_classes_near(const Reached &met) const {
        Members near;
        for (size_t i = 0; i < sketches_.size(); ++i)
            if ((sketches_[i] & ~met.sketch) == 0)
                near.insert(near.end(), needing_[i].begin(), needing_[i].end());
        sort_and_thin(near);
        return near;
    }

    const Rows &rows_of(uint32_t probe, Side side) const {
        return (side == Side::OLDER ? older_ : newer_)[probe].rows;
    }

    // By the links that they feel.
    Groups grouped(const Members &members, Side side, Space space) {
        Groups groups;
        for (const uint32_t member : members)
            groups[links_.felt(rows_of(member, side), side, space)].push_back(member);
        // A probe that feels no link is independent of the other side.
        groups.erase(0);
        return groups;
    }

    // The members, by a bit for each way to write the links with which they are secure.
    std::array<Members, 4> by_security(const Members &members, Side side, Space space) {
        std::array<Members, 4> sorted;
        for (const uint32_t member : members) {
            Deadline::tick();
            const auto [entry, is_new] = security_.try_emplace(uint64_t{member} << 32 | space);
            for (unsigned way = 0; is_new && way < 2; ++way) {
                Rows rows = links_.rows_of(space, side, way != 0);
                rows.insert(rows.end(), rows_of(member, side).begin(), rows_of(member, side).end());
                entry->second |= judge_rows(algebra_, std::move(rows), 0).secure << way;
            }
            sorted[entry->second].push_back(member);
        }
        return sorted;
    }

    void examine(const Members &first, const Members &second) {
        for (const uint32_t a : first)
            for (const uint32_t b : second)
                findings_.examine({&probes_[std::min(a, b)], &probes_[std::max(a, b)]});
    }

    void linked(const Members &older, const Members &newer, Space space) {
        const auto before = by_security(older, Side::OLDER, space);
        const auto after = by_security(newer, Side::NEWER, space);
        for (unsigned a = 0; a < before.size(); ++a)
            for (unsigned b = 0; b < after.size(); ++b)
                // If both are secure with the same links, no factor of the sum shows a secret.
                if ((a & b) == 0)
                    examine(before[a], after[b]);
    }

    // Many classes leave the same variables, so the bounds for one `reached` are kept.
    Space bound_of(const Reached &reached, std::vector<VariableId> variables,
                   std::map<std::vector<VariableId>, Space> &known) {
        Deadline::tick();
        const auto [entry, is_new] = known.try_emplace(std::move(variables));
        if (is_new)
            entry->second = links_.within(reached, entry->first);
        return entry->second;
    }

    void across(const Class &older) {
        const Reached reached = reach_of(older.components);
        std::map<Space, Groups> older_groups;
        std::map<std::vector<VariableId>, Space> bounds;
        for (const uint32_t i : newer_classes_near(reached)) {
            const Space bound =
                bound_of(reached, newer_classes_[i].candidates.possible(reached), bounds);
            // Without a link the two sides are independent, and each is secure.
            if (bound == 0)
                continue;
            const auto [before, is_new] = older_groups.try_emplace(bound);
            if (is_new)
                before->second = grouped(older.members, Side::OLDER, bound);
            for (const auto &[biased, members] : before->second) {
                const auto [after, is_first] =
                    newer_groups_.try_emplace(uint64_t{i} << 32 | biased);
                if (is_first)
                    after->second = grouped(newer_classes_[i].members, Side::NEWER, biased);
                for (const auto &[space, partners] : after->second)
                    linked(members, partners, space);
            }
        }
    }

    void with_straddler(size_t index) {
        const uint32_t probe = straddlers_[index];
        const std::vector<VariableId> own = inherited_masks(algebra_, newer_[probe].rows, 0);
        const Candidates candidates = links_.candidates(own);
        const Reached reached = reach_of(older_[probe].components);
        // By the side of the partner and the bound: where a partner must be to make a difference.
        std::map<std::pair<Side, Space>, Reached> involved;
        const auto check = [&](const Class &partners, Side side, Space bound) {
            Deadline::tick();
            if (bound == 0)
                return;
            const auto [entry, is_new] = involved.try_emplace({side, bound});
            if (is_new)
                entry->second = reach_of({});
            const Side other = side == Side::OLDER ? Side::NEWER : Side::OLDER;
            if (const Space space = is_new ? links_.felt(rows_of(probe, other), other, bound) : 0) {
                entry->second.add(components_of(rows_of(probe, side)));
                entry->second.add(components_of(links_.rows_of(space, side, true)));
            }
            // A partner that meets neither the straddler nor its links is independent of it.
            if (std::any_of(partners.components.begin(), partners.components.end(),
                            [&flags = entry->second.flags](ComponentId id) { return flags[id]; }))
                examine({probe}, partners.members);
        };
        std::vector<uint64_t> lacking;
        lacking.reserve(candidates.sketches.size());
        for (const uint64_t sketch : candidates.sketches)
            lacking.push_back(sketch & ~reached.sketch);
        sort_and_thin(lacking);
        for (const Class &older : older_classes_) {
            const auto is_met = [&](uint64_t sketch) { return (sketch & ~older.sketch) == 0; };
            if (std::none_of(lacking.begin(), lacking.end(), is_met))
                continue;
            Reached together = reached;
            together.add(older.components);
            check(older, Side::OLDER, links_.within(together, candidates.possible(together)));
        }

        Reached met = links_.with_components_of(reached, own);
        const Space alone = links_.within(reached, own);
        const Members near = newer_classes_near(met);
        std::map<std::vector<VariableId>, Space> bounds;
        for (const uint32_t i : near) {
            std::vector<VariableId> variables = newer_classes_[i].candidates.possible(met);
            variables.insert(variables.end(), own.begin(), own.end());
            sort_and_thin(variables);
            check(newer_classes_[i], Side::NEWER, bound_of(reached, std::move(variables), bounds));
        }
        for (uint32_t i = 0; alone != 0 && i < newer_classes_.size(); ++i)
            if (!std::binary_search(near.begin(), near.end(), i))
                check(newer_classes_[i], Side::NEWER, alone);

        for (size_t i = 0; i < index; ++i) {
            Reached together = reached;
            together.add(older_[straddlers_[i]].components);
            Reached both = earlier_[i].met;
            both.add(older_[probe].components);
            std::vector<VariableId> variables = candidates.possible(both);
            variables.insert(variables.end(), earlier_[i].masks.begin(), earlier_[i].masks.end());
            // Without a link, these are two independent pairs, each within a frame.
            if (links_.within(together, variables) != 0)
                examine({probe}, {straddlers_[i]});
        }
        earlier_.push_back({own, std::move(met)});
    }

    Algebra &algebra_;
    Findings &findings_;
    const std::vector<Probe> &probes_;
    Links links_;
    std::vector<Half> older_, newer_; // by probe
    std::vector<Class> older_classes_, newer_classes_;
    // Each distinct sketch of a newer variable's needs, and the classes that have it.
    std::vector<uint64_t> sketches_;
    std::vector<Members> needing_;
    Members straddlers_;
    struct Straddler {
        std::vector<VariableId> masks;
        Reached met; // its older components, and those of its masks
    };
    std::vector<Straddler> earlier_;
    std::unordered_map<uint64_t, Groups> newer_groups_; // by class and space
    std::unordered_map<uint64_t, uint8_t> security_;    // by probe and space
};

} // namespace

void examine_pairs(Algebra &algebra, Findings &findings, const std::vector<Probe> &probes,
                   uint32_t older_frame) {
    Pairs(algebra, findings, probes, older_frame).run();
}

} // namespace mascon::checker
