#include "checker/search/open_cuts.h"

#include "checker/search/link_code.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_OPEN_GROUPS = 4096, MAX_LINKS_OF_A_PROBE = 24;

using Components = std::vector<ComponentId>;

class OpenCuts {
  public:
    OpenCuts(Algebra &algebra, Seals &seals)
        : algebra_(algebra), seals_(seals), side_of_(algebra.components.size(), NONE),
          last_cuts_(algebra.variables.size()) {
        for (const auto &[frame, groups] : seals.open_groups())
            for (const Seals::Group &group : groups)
                for (const uint64_t id : group.variables) {
                    const Terms &definition = algebra.variables[id].definition;
                    links_[id] = {&group,
                                  seals.rewritten(algebra.sum({algebra.term_of(id)}, definition))};
                    for (const Term &term : links_[id].terms)
                        side_of_[term.component] = frame;
                }
        for (const Component &component : algebra.components)
            for (const VariableId id : component.variables)
                last_cuts_[id] = links_.count(id) != 0
                                     ? component.frame
                                     : last_cut_behind(algebra.variables[id].definition);
    }

    // A probe may reach an older side if it is computed without that cut's open variables and any
    // later ones, or else if it straddles just that cut. This takes the rest from the sides.
    void keep_clear_of(const Probe &probe, Span own) {
        uint32_t last = 0;
        for (const Seen &one : probe.seen)
            last = std::max(last, last_cut_behind(*one.terms));
        for (const Terms &bit : bits_of(probe))
            for (const Term &term : bit) {
                uint32_t &cut = side_of_[term.component];
                const bool straddles = own.first < cut && own.second == cut;
                if (last >= cut && !straddles)
                    cut = NONE;
            }
    }

    // Once the sides are final. False if some link needs no probe to be felt.
    bool prepare() {
        for (const auto &[frame, groups] : seals_.open_groups()) {
            if (groups.size() > MAX_OPEN_GROUPS)
                return false;
            Rows links;
            for (const Seals::Group &group : groups)
                for (const uint64_t id : group.free())
                    links.push_back({on_side(links_.at(id).terms, frame), {id}});
            if (!codes_.try_emplace(frame, algebra_, std::move(links)).first->second.is_injective())
                return false;
        }
        return true;
    }

    bool widen(const Probe &probe) {
        Deadline::tick();
        std::vector<Terms> bits = bits_of(probe);
        const size_t own_bits = bits.size();
        for (uint32_t cut = next_cut(bits, 0); cut != NONE; cut = next_cut(bits, cut)) {
            Echelon span;
            std::vector<Sum> links = seen_variables(probe, cut);
            for (Sum &link : felt(bits, cut))
                links.push_back(std::move(link));
            for (const Sum &link : links)
                if (const Sum shares = fewest_shares(link); span.insert(shares))
                    bits.push_back(terms_of(shares));
            if (bits.size() - own_bits > MAX_LINKS_OF_A_PROBE)
                return false;
        }
        if (bits.size() == own_bits)
            return true;
        bits.erase(bits.begin(), bits.begin() + static_cast<ptrdiff_t>(own_bits));
        seals_.widen(probe, std::move(bits));
        // The search for pairs takes it that single probes are secure.
        return seals_.are_secure(seals_.seen_by({&probe}), probe.event);
    }

  private:
    struct Link {
        const Seals::Group *group;
        Terms terms;
    };

    template <typename Visit> void for_each_variable(const Terms &terms, Visit visit) const {
        for (const Term &term : terms) {
            const std::vector<VariableId> &members = algebra_.components[term.component].variables;
            for (Variables left = algebra_.atoms.variables(term.atom); left != 0; left &= left - 1)
                if (index_of(left) < members.size())
                    visit(members[index_of(left)]);
        }
    }

    // The last cut from whose open variables the terms are computed, or 0.
    uint32_t last_cut_behind(const Terms &terms) const {
        uint32_t last = 0;
        for_each_variable(terms, [&](VariableId id) { last = std::max(last, last_cuts_[id]); });
        return last;
    }

    std::vector<Terms> bits_of(const Probe &probe) {
        const bool changes = seals_.changes(probe);
        std::vector<Terms> bits;
        bits.reserve(probe.seen.size());
        for (const Seen &one : probe.seen)
            bits.push_back(changes ? seals_.rewritten(*one.terms) : *one.terms);
        return bits;
    }

    Terms on_side(const Terms &terms, uint32_t cut) const {
        Terms part;
        std::copy_if(terms.begin(), terms.end(), std::back_inserter(part),
                     [&](const Term &term) { return side_of_[term.component] == cut; });
        return part;
    }

    // The first cut after `done` whose older side the bits reach.
    uint32_t next_cut(const std::vector<Terms> &bits, uint32_t done) const {
        uint32_t next = NONE;
        for (const Terms &bit : bits)
            for (const Term &term : bit)
                if (side_of_[term.component] > done)
                    next = std::min(next, side_of_[term.component]);
        return next;
    }

    // Each open variable of the cut that the probe's own bits hold, as a sum by itself.
    std::vector<Sum> seen_variables(const Probe &probe, uint32_t cut) const {
        std::vector<Sum> found;
        for (const Seen &one : probe.seen)
            for_each_variable(*one.terms, [&](VariableId id) {
                if (last_cuts_[id] == cut && links_.count(id) != 0)
                    found.push_back({id});
            });
        return found;
    }

    // Spans the sums of the cut's links that some sum of the bits leaves biased on the older side.
    std::vector<Sum> felt(const std::vector<Terms> &bits, uint32_t cut) {
        Components reached;
        for (const Terms &bit : bits)
            for (const Term &term : bit)
                if (side_of_[term.component] == cut)
                    reached.push_back(term.component);
        sort_and_thin(reached);
        const Rows &possible = codes_.at(cut).within(reached);
        if (possible.empty())
            return {};
        Rows rows;
        for (const Terms &bit : bits)
            rows.push_back({on_side(bit, cut), {}});
        rows.insert(rows.end(), possible.begin(), possible.end());
        Echelon span;
        for (Row &row : biased_rows(algebra_, std::move(rows), 0))
            span.insert(std::move(row.tag));
        return span.basis();
    }

    // The links of a whole sharing sum to zero, so at most half of its shares need be taken.
    Sum fewest_shares(const Sum &variables) const {
        std::map<const Seals::Group *, size_t> taken;
        for (const uint64_t id : variables)
            ++taken[links_.at(id).group];
        Sum fewest = variables;
        for (const auto &[group, shares] : taken)
            if (!group->is_mask && 2 * shares > group->variables.size())
                fewest = add(fewest, collect(group->variables));
        return fewest;
    }

    Terms terms_of(const Sum &variables) {
        Terms terms;
        for (const uint64_t id : variables)
            terms = algebra_.sum(terms, links_.at(id).terms);
        return terms;
    }

    Algebra &algebra_;
    Seals &seals_;
    // A cut goes by the number of the frame that it starts, and so is never 0.
    std::vector<uint32_t> side_of_;   // by component: the cut whose older side it is in
    std::vector<uint32_t> last_cuts_; // by variable: see last_cut_behind
    std::unordered_map<VariableId, Link> links_;
    std::map<uint32_t, LinkCode> codes_; // by cut
};

} // namespace

bool widen_over_open_cuts(Algebra &algebra, Seals &seals, const std::vector<Probe> &probes,
                          const std::vector<Span> &spans) {
    if (seals.open_groups().empty())
        return true;
    OpenCuts cuts(algebra, seals);
    for (size_t i = 0; i < probes.size(); ++i, Deadline::tick())
        cuts.keep_clear_of(probes[i], spans[i]);
    if (!cuts.prepare())
        return false;
    return std::all_of(probes.begin(), probes.end(),
                       [&](const Probe &probe) { return cuts.widen(probe); });
}

} // namespace mascon::checker
