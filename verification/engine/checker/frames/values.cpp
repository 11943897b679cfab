#include "checker/frames/values.h"

#include <unordered_set>

#include "checker/algebra/effort.h"

namespace mascon::checker {
namespace {

// Its probes see all that lies beneath it, which is slow to judge.
Value opaque() {
    Effort::spend(1e5);
    return {{}, 0, true};
}

} // namespace

void Values::open_frame(uint32_t frame, const Plan &plan) {
    released_.clear();
    first_stored_ = stored_.size();
    first_variable_ = algebra_.variables.size();
    first_component_ = algebra_.components.size();
    std::unordered_map<uint32_t, ComponentId> ids;
    std::vector<Shape> shapes;
    for (size_t i = 0; i < plan.inputs.variables.size(); ++i) {
        const auto fresh = static_cast<ComponentId>(algebra_.components.size());
        Variable variable = plan.inputs.variables[i];
        variable.component = ids.emplace(plan.component_of[i], fresh).first->second;
        if (variable.component == fresh) {
            algebra_.components.push_back({frame, {}, {}, {}});
            shapes.emplace_back();
        }
        std::vector<VariableId> &members = algebra_.components[variable.component].variables;
        variable.index = static_cast<unsigned>(members.size());
        shapes[variable.component - first_component_].masks |= variable.bit();
        members.push_back(static_cast<VariableId>(algebra_.variables.size()));
        algebra_.variables.push_back(std::move(variable));
    }
    const Variable *variables = algebra_.variables.data() + first_variable_;
    for (const Inputs::Group &group : plan.inputs.sharings) {
        Variables shares = 0;
        for (const uint32_t share : group.shares)
            shares |= variables[share].bit();
        Shape &shape = shapes[variables[group.shares[0]].component - first_component_];
        shape.masks &= ~shares;
        (group.is_secret ? shape.secret_sharings : shape.public_sharings).push_back(shares);
    }
    for (size_t i = 0; i < shapes.size(); ++i)
        algebra_.components[first_component_ + i].shapes = {{0, algebra_.atoms.intern(shapes[i])}};
    for (const Inputs::Given &given : plan.inputs.given) {
        Value value{{}, given.public_part};
        for (const uint32_t addend : given.addends) {
            const auto id = static_cast<VariableId>(first_variable_ + addend);
            value.terms = algebra_.sum(value.terms, {algebra_.term_of(id)});
        }
        set(given.node, std::move(value));
        if (is_new_mask(given.node, of(given.node).terms))
            drawn_[given.node] = &of(given.node);
    }
}

bool Values::is_new_mask(NodeId id, const Terms &terms) const {
    if (timeline_.node(id).kind != NodeKind::RANDOM)
        return false;
    const VariableId variable = algebra_.as_variable(terms);
    return variable != NONE && !algebra_.variables[variable].inherited;
}

void Values::follow_masks(std::vector<Seen> &seen) const {
    for (Seen &one : seen)
        if (is_new_mask(one.node, *one.terms))
            one.terms = &drawn_.at(one.node)->terms;
}

void Values::discard_frame() {
    for (const ComponentId id : released_)
        algebra_.components[id].shapes.pop_back();
    stored_.resize(first_stored_);
    algebra_.variables.resize(first_variable_);
    algebra_.components.resize(first_component_);
}

PublicPart Values::public_part_of(Bit bit, const Value &value) const {
    return timeline_.node(bit >> 1).labelled ? value.public_part ^ (bit & 1) : bit;
}

// A term that depends only on what has been released is public from then on.
const Value &Values::without_released(const Value &value, Time time) {
    const auto is_public = [&](const Term &term) {
        const ShapeId shape = algebra_.shape_at(term.component, time);
        return !algebra_.atoms.shape(shape).public_sharings.empty() &&
               algebra_.atoms.dependence(shape, term.atom) == Dependence::PUBLIC;
    };
    if (std::none_of(value.terms.begin(), value.terms.end(), is_public))
        return value;
    Value &rest = stored_.emplace_back(Value{{}, value.public_part});
    for (const Term &term : value.terms) {
        if (is_public(term))
            rest.public_part = public_parts.sum(rest.public_part, public_parts.of(term));
        else
            rest.terms.push_back(term);
    }
    return rest;
}

std::optional<Terms> Values::scaled(const Terms &terms, PublicPart factor) {
    Terms products;
    if (factor > 1) {
        for (const Term &term : terms) {
            Component &component = algebra_.components[term.component];
            std::vector<uint32_t> &publics = component.publics;
            const size_t at =
                std::find(publics.begin(), publics.end(), factor >> 1) - publics.begin();
            const auto index = static_cast<unsigned>(component.variables.size() + at);
            if (index >= MAX_VARIABLES)
                return std::nullopt;
            if (at == publics.size())
                publics.push_back(factor >> 1);
            const auto atom = algebra_.atoms.product(term.atom, algebra_.atoms.variable(index));
            if (!atom)
                return std::nullopt;
            if (*atom != 0)
                products.push_back({term.component, *atom});
        }
    }
    return (factor & 1) != 0 ? algebra_.sum(products, terms) : products;
}

Value Values::product(const Terms &a, PublicPart beside_a, const Terms &b, PublicPart beside_b) {
    Terms terms;
    if (!a.empty() && !b.empty()) {
        if (a.size() > 1 || b.size() > 1 || a[0].component != b[0].component)
            return opaque();
        const auto atom = algebra_.atoms.product(a[0].atom, b[0].atom);
        if (!atom)
            return opaque();
        if (*atom != 0)
            terms.push_back({a[0].component, *atom});
    }
    const auto left = scaled(a, beside_b), right = scaled(b, beside_a);
    if (!left || !right)
        return opaque();
    return {algebra_.sum(terms, algebra_.sum(*left, *right)),
            public_parts.product(beside_a, beside_b)};
}

void Values::compute(NodeId gate, Time time) {
    const Node &node = timeline_.node(gate);
    const Value &left = of(node.left >> 1), &right = of(node.right >> 1);
    if (left.opaque || right.opaque) {
        set(gate, opaque());
    } else if (node.kind == NodeKind::XOR) {
        set(gate,
            {algebra_.sum(left.terms, right.terms),
             public_parts.sum(public_part_of(node.left, left), public_part_of(node.right, right))});
    } else {
        const Value &a = without_released(left, time), &b = without_released(right, time);
        set(gate,
            product(a.terms, public_part_of(node.left, a), b.terms, public_part_of(node.right, b)));
        for (const Term &term : of(gate).terms)
            algebra_.components[term.component].factors |= algebra_.atoms.factors(term.atom);
    }
}

// False, and nothing changes, unless the sum is that of one secret sharing.
bool Values::make_public(const Terms &sum, Time event) {
    if (sum.size() != 1)
        return false;
    const auto [id, atom] = sum[0];
    Shape shape = algebra_.atoms.shape(algebra_.shape_at(id, event));
    const auto sharing = std::find(shape.secret_sharings.begin(), shape.secret_sharings.end(),
                                   algebra_.atoms.variables(atom));
    if (algebra_.atoms.factors(atom) != 0 || sharing == shape.secret_sharings.end())
        return false;
    shape.public_sharings.push_back(*sharing);
    shape.secret_sharings.erase(sharing);
    algebra_.components[id].shapes.emplace_back(event, algebra_.atoms.intern(shape));
    released_.push_back(id);
    return true;
}

bool Values::release(Time event) {
    Value total;
    for (const NodeId id : timeline_.members(event)) {
        if (of(id).opaque)
            return false;
        total.terms = algebra_.sum(total.terms, of(id).terms);
    }
    Terms sum = without_released(total, event).terms;
    if (sum.empty())
        return true;
    if (!make_public(sum, event))
        return false;
    // A bit that was computed before a cut is written in that frame's variables, even if a probe
    // sees it now. If the released value is a secret of that frame too, it is public there as well.
    do {
        const Component &component = algebra_.components[sum[0].component];
        Value older;
        for (Variables left = algebra_.atoms.variables(sum[0].atom); left != 0; left &= left - 1) {
            const Variable &share = algebra_.variables[component.variables[index_of(left)]];
            older.terms = algebra_.sum(older.terms, share.definition);
        }
        sum = without_released(older, event).terms;
    } while (make_public(sum, event));
    return true;
}

bool Values::is_constant(Time decision) const {
    const std::vector<NodeId> bit = timeline_.members(decision);
    if (bit.empty())
        return false;
    const Value &value = of(bit[0]);
    return !value.opaque && value.terms.empty() && value.public_part <= 1;
}

std::vector<Seen> Values::seen(std::vector<NodeId> nodes, Time time) {
    std::vector<Seen> found;
    found.reserve(nodes.size());
    std::unordered_set<NodeId> opened;
    for (size_t i = 0; i < nodes.size(); ++i) {
        const NodeId id = nodes[i];
        if (!of(id).opaque) {
            if (const Terms &terms = without_released(of(id), time).terms; !terms.empty())
                found.push_back({id, &terms});
            continue;
        }
        for (const NodeId next : {timeline_.node(id).left >> 1, timeline_.node(id).right >> 1})
            if (timeline_.node(next).labelled && opened.insert(next).second)
                nodes.push_back(next);
    }
    return found;
}

} // namespace mascon::checker
