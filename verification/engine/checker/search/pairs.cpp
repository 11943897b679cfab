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
            older_classes_.push_back({components, members, {}});
        for (const auto &[variables, members] : by_variables) {
            std::set<ComponentId> reached;
            for (const uint32_t member : members)
                reached.insert(newer_[member].components.begin(), newer_[member].components.end());
            newer_classes_.push_back(
                {{reached.begin(), reached.end()}, members, links_.candidates(variables)});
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

    void across(const Class &older) {
        const Reached reached = reach_of(older.components);
        std::map<Space, Groups> older_groups;
        for (size_t i = 0; i < newer_classes_.size(); ++i) {
            Deadline::tick();
            const Space bound = links_.within(reached, newer_classes_[i].candidates);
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
        for (const Class &older : older_classes_) {
            Reached together = reached;
            together.add(older.components);
            check(older, Side::OLDER, links_.within(together, candidates));
        }
        for (const Class &newer : newer_classes_)
            check(newer, Side::NEWER, links_.within(reached, newer.candidates, own));
        for (size_t i = 0; i < index; ++i) {
            Reached together = reached;
            together.add(older_[straddlers_[i]].components);
            // Without a link, these are two independent pairs, each within a frame.
            if (links_.within(together, candidates, straddler_masks_[i]) != 0)
                examine({probe}, {straddlers_[i]});
        }
        straddler_masks_.push_back(own);
    }

    Algebra &algebra_;
    Findings &findings_;
    const std::vector<Probe> &probes_;
    Links links_;
    std::vector<Half> older_, newer_; // by probe
    std::vector<Class> older_classes_, newer_classes_;
    Members straddlers_;
    std::vector<std::vector<VariableId>> straddler_masks_;
    std::unordered_map<uint64_t, Groups> newer_groups_; // by class and space
    std::unordered_map<uint64_t, uint8_t> security_;    // by probe and space
};

} // namespace

void examine_pairs(Algebra &algebra, Findings &findings, const std::vector<Probe> &probes,
                   uint32_t older_frame) {
    Pairs(algebra, findings, probes, older_frame).run();
}

} // namespace mascon::checker
