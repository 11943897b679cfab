#include "checker/frames/cut.h"

#include <set>

#include "checker/judging/rows.h"

namespace mascon::checker {
namespace {

constexpr unsigned MAX_ATTEMPTS = 24;

// The live bits, from which all later gates follow. Replacing one by its operands keeps that true.
class Frontier {
  public:
    Frontier(const Timeline &timeline, const Values &values, const Plan &plan, Position at)
        : timeline_(timeline), values_(values), gates_(plan.gates), at_(at) {
        for (const Inputs::Given &given : plan.inputs.given)
            if (timeline.is_untouched(given.node, at) && timeline.is_awaited(given.node, at))
                untouched.push_back(given.node);
            else if (timeline.is_live(given.node, at))
                insert(given.node);
        for (const NodeId gate : plan.gates)
            if (timeline.is_live(gate, at))
                insert(gate);
    }

    // Replaces the latest of these gates by its operands. False if there is no gate among them.
    bool step_back(const std::vector<NodeId> &nodes) {
        NodeId latest = 0;
        for (const NodeId id : nodes)
            if (std::binary_search(gates_.begin(), gates_.end(), id))
                latest = std::max(latest, id);
        if (latest != 0)
            insert(latest, true);
        return latest != 0;
    }

    // Shares that are about to be released come first, so that they form sharings.
    std::vector<NodeId> ordered() const {
        std::set<NodeId> left = nodes_;
        std::vector<NodeId> order;
        const std::vector<Event> &events = timeline_.recording.events;
        for (uint32_t i = at_.event; i < events.size() && events[i].kind == EventKind::RELEASE; ++i)
            for (const NodeId id : timeline_.members(i))
                if (left.erase(id) != 0)
                    order.push_back(id);
        order.insert(order.end(), left.begin(), left.end());
        return order;
    }

    std::set<NodeId> replayed;
    // Nothing before the cut depends on these, so they link it to nothing.
    std::vector<NodeId> untouched;

  private:
    void insert(NodeId first, bool replay_first = false) {
        for (std::vector<NodeId> pending{first}; !pending.empty();) {
            Deadline::tick();
            const NodeId id = pending.back();
            pending.pop_back();
            if (!timeline_.node(id).labelled || replayed.count(id) != 0)
                continue;
            if (!values_.of(id).opaque && !(replay_first && id == first)) {
                nodes_.insert(id);
                continue;
            }
            nodes_.erase(id);
            replayed.insert(id);
            pending.push_back(timeline_.node(id).left >> 1);
            pending.push_back(timeline_.node(id).right >> 1);
        }
    }

    const Timeline &timeline_;
    const Values &values_;
    const std::vector<NodeId> &gates_;
    Position at_;
    std::set<NodeId> nodes_;
};

// Makes the next frame's inputs. A relation's tag lists its nodes, and the last is its own.
class Renaming {
  public:
    Renaming(const Timeline &timeline, Algebra &algebra, Values &values,
             const std::vector<NodeId> &nodes, Time time, uint32_t cycle)
        : timeline_(timeline), algebra_(algebra), values_(values), nodes_(nodes), time_(time),
          taken_(nodes.size()), suffix_(" at cycle " + std::to_string(cycle)) {}

    Inputs rename(const Rows &relations) {
        size_t next = 0;
        for (size_t i = 0; i < nodes_.size(); ++i) {
            Deadline::tick();
            inputs_.given.push_back({nodes_[i], {}});
            if (next < relations.size() && relations[next].tag.back() == i)
                apply(relations, next++);
            else
                add_variable(i);
        }
        return std::move(inputs_);
    }

  private:
    // A variable stands for the bit as the run computed it, so that all rounds have the same atoms.
    PublicPart polarity(size_t index) const {
        return timeline_.node(nodes_[index]).was_negated ? 1 : 0;
    }

    std::string old_name(size_t index) const {
        const Value &value = values_.of(nodes_[index]);
        const VariableId id = algebra_.as_variable(value.terms);
        return id == NONE || value.public_part != polarity(index) ? ""
                                                                  : algebra_.variables[id].name;
    }

    uint32_t add_variable(const std::string &name, const Terms &definition) {
        Variable variable{name, definition};
        variable.inherited = true;
        if (const VariableId id = algebra_.as_variable(definition); id != NONE) {
            const Variable &old = algebra_.variables[id];
            variable.is_spent =
                old.is_spent || (algebra_.components[old.component].factors & old.bit()) != 0;
        }
        return inputs_.add(std::move(variable));
    }

    void add_variable(size_t index) {
        const std::string name = old_name(index);
        inputs_.given[index].public_part = polarity(index);
        inputs_.given[index].addends = {
            add_variable(name.empty() ? "mask " + std::to_string(index) + suffix_ : name,
                         values_.of(nodes_[index]).terms)};
    }

    // The monomials of a mask-free sum that hold a secret.
    Sum secret_part(const Terms &terms) {
        Sum part;
        for (const Term &term : terms) {
            const Shape &shape = algebra_.atoms.shape(algebra_.shape_at(term.component, time_));
            const Roles roles(shape, algebra_.atoms.variables(term.atom));
            for (const Variables monomial :
                 roles.expand(algebra_.atoms.poly(term.atom)).value_or(Poly{}))
                if ((monomial & roles.secrets) != 0)
                    part.push_back(
                        monomials_.emplace(std::pair(term.component, monomial), monomials_.size())
                            .first->second);
        }
        return collect(std::move(part));
    }

    void apply(const Rows &relations, size_t which) {
        Row relation = relations[which];
        const Sum secret = secret_part(relation.terms);
        Sum used{which};
        const bool is_new_secret = secrets_.insert(secret, used);
        // The next frame is proven for all values of its secrets, so also for those that occur.
        // Secrets that are related may count as unrelated, and that keeps components small.
        if (!secret.empty() && can_be_sharing(relation.tag)) {
            add_sharing(relation.tag, true);
            return;
        }
        PublicPart value = 0;
        if (!is_new_secret) {
            for (size_t i = 0; used[i] != which; ++i) {
                relation.terms = algebra_.sum(relation.terms, relations[used[i]].terms);
                relation.tag = add(relation.tag, relations[used[i]].tag);
            }
            value = relation.terms.empty() ? 0 : values_.public_parts.fresh();
            for (const uint64_t member : relation.tag)
                value = values_.public_parts.sum(value, values_.of(nodes_[member]).public_part);
        }
        if (value > 1 && relation.tag.size() > 1 && can_be_sharing(relation.tag))
            add_sharing(relation.tag, false);
        else
            add_dependent(relation, value, is_new_secret);
    }

    bool can_be_sharing(const Sum &members) const {
        const auto is_taken = [&](uint64_t member) { return taken_[member]; };
        return members.size() <= MAX_NEW_SHARES &&
               std::none_of(members.begin(), members.end(), is_taken);
    }

    std::string secret_name() const {
        return "value " + std::to_string(inputs_.sharings.size()) + suffix_;
    }

    void add_sharing(const Sum &members, bool is_secret) {
        add_variable(members.back());
        Inputs::Group group{{}, is_secret};
        for (const uint64_t member : members) {
            taken_[member] = true;
            const uint32_t variable = inputs_.given[member].addends[0];
            if (old_name(member).find(" share ") == std::string::npos)
                inputs_.variables[variable].name =
                    secret_name() + " share " + std::to_string(group.shares.size());
            group.shares.push_back(variable);
        }
        inputs_.sharings.push_back(std::move(group));
    }

    void add_dependent(const Row &relation, PublicPart value, bool is_secret) {
        Sum addends;
        for (size_t i = 0; i + 1 < relation.tag.size(); ++i) {
            const Inputs::Given &other = inputs_.given[relation.tag[i]];
            addends.insert(addends.end(), other.addends.begin(), other.addends.end());
            value = values_.public_parts.sum(value, other.public_part);
        }
        if (is_secret) {
            const uint32_t secret = add_variable(secret_name(), relation.terms);
            inputs_.sharings.push_back({{secret}, true});
            addends.push_back(secret);
        }
        addends = collect(std::move(addends));
        inputs_.given.back().addends.assign(addends.begin(), addends.end());
        inputs_.given.back().public_part = value;
        taken_[relation.tag.back()] = true;
    }

    static constexpr size_t MAX_NEW_SHARES = 16;

    const Timeline &timeline_;
    Algebra &algebra_;
    Values &values_;
    const std::vector<NodeId> &nodes_;
    Time time_;
    std::vector<bool> taken_; // in a sharing, or no variable at all
    std::string suffix_;
    Inputs inputs_;
    Echelon secrets_;
    std::map<std::pair<ComponentId, Variables>, uint64_t> monomials_;
};

} // namespace

std::optional<Start> cut(const Timeline &timeline, Algebra &algebra, Values &values,
                         const Plan &plan, Position at) {
    Frontier frontier(timeline, values, plan, at);
    for (unsigned attempt = 0; attempt < MAX_ATTEMPTS; ++attempt) {
        Deadline::look();
        const std::vector<NodeId> nodes = frontier.ordered();
        Rows rows;
        for (size_t i = 0; i < nodes.size(); ++i)
            rows.push_back({values.of(nodes[i]).terms, {i}});
        const Rows relations = biased_rows(algebra, std::move(rows), at.event);
        bool is_valid = true;
        for (const Row &relation : relations) {
            if (algebra.dependence(relation.terms, at.event) != Dependence::MASKS)
                continue;
            is_valid = false;
            std::vector<NodeId> members;
            for (const uint64_t member : relation.tag)
                members.push_back(nodes[member]);
            if (!frontier.step_back(members))
                return std::nullopt;
        }
        if (is_valid)
            return Start{at,
                         Renaming(timeline, algebra, values, nodes, at.event, timeline.cycle_at(at))
                             .rename(relations),
                         {frontier.replayed.begin(), frontier.replayed.end()},
                         frontier.untouched};
    }
    return std::nullopt;
}

} // namespace mascon::checker
