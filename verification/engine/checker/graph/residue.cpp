#include "checker/graph/residue.h"

#include <map>
#include <queue>

#include "checker/algebra/joint.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_EXPANDED_PRODUCTS = size_t{1} << 12;
constexpr size_t DEEPENING = 8;

bool holds(const std::vector<uint64_t> &column, size_t form) {
    return (column[form / 64] >> form % 64 & 1) != 0;
}

void flip(std::vector<uint64_t> &column, size_t form) {
    column[form / 64] ^= uint64_t{1} << form % 64;
}

void add_column(std::vector<uint64_t> &column, const std::vector<uint64_t> &addend) {
    for (size_t i = 0; i < column.size(); ++i)
        column[i] ^= addend[i];
}

// A public bit is a leaf, however it was computed.
struct Cone {
    Cone(const Timeline &timeline, const std::vector<NodeId> &observed, size_t most_nodes) {
        std::priority_queue<NodeId> pending(observed.begin(), observed.end());
        while (!pending.empty()) {
            const NodeId id = pending.top();
            pending.pop();
            if (!nodes.empty() && nodes.back() == id)
                continue;
            nodes.push_back(id);
            const Node &node = timeline.node(id);
            if (!timeline.is_gate(id) || !node.labelled || first_opened != 0)
                continue;
            if (nodes.size() > most_nodes || products == MAX_EXPANDED_PRODUCTS) {
                first_opened = id + 1;
                continue;
            }
            products += node.kind == NodeKind::AND ? 1 : 0;
            pending.push(node.left >> 1);
            pending.push(node.right >> 1);
        }
    }

    std::vector<NodeId> nodes; // the latest first
    NodeId first_opened = 0;
    size_t products = 0;
};

} // namespace

Residue::Residue(const Timeline &timeline, const std::vector<NodeId> &observed, size_t most_nodes,
                 Given given)
    : timeline_(timeline), observed_(observed.size()) {
    find_leaves(observed, most_nodes);
    if (given == Given::SHARES)
        separate_shares();
    while (remove_hidden_leaves() || separate_exclusive_uses()) {
    }
}

Residue::Role Residue::role_of(NodeId id, NodeId first_opened) const {
    const Node &node = timeline_.node(id);
    if (!node.labelled)
        return Role::PUBLIC;
    if (node.kind == NodeKind::RANDOM &&
        (first_opened == 0 || timeline_.is_untouched(id, {first_opened, 0})))
        return Role::MASK;
    return node.kind == NodeKind::AND && id >= first_opened ? Role::PRODUCT : Role::SECRET;
}

void Residue::find_leaves(const std::vector<NodeId> &observed, size_t most_nodes) {
    Deadline::tick();
    const Cone cone(timeline_, observed, most_nodes);
    const std::vector<NodeId> &nodes = cone.nodes;
    is_whole_ = cone.first_opened == 0;
    needed_.assign((observed_ + 2 * cone.products) / 64 + 1, ~uint64_t{0});
    std::vector<Column> columns(nodes.size(), Column(needed_.size()));
    const auto column_of = [&](NodeId id) -> Column & {
        return columns[std::lower_bound(nodes.begin(), nodes.end(), id, std::greater()) -
                       nodes.begin()];
    };
    size_t forms = 0;
    for (const NodeId id : observed)
        flip(column_of(id), forms++);
    for (size_t i = 0; i < nodes.size(); ++i) {
        const Node &node = timeline_.node(nodes[i]);
        if (node.labelled && node.kind == NodeKind::XOR && nodes[i] >= cone.first_opened) {
            add_column(column_of(node.left >> 1), columns[i]);
            add_column(column_of(node.right >> 1), columns[i]);
            continue;
        }
        const Role role = role_of(nodes[i], cone.first_opened);
        leaves_.push_back({nodes[i], role, forms, std::move(columns[i])});
        if (role == Role::PRODUCT) {
            flip(column_of(node.left >> 1), forms++);
            flip(column_of(node.right >> 1), forms++);
        }
    }
    std::reverse(leaves_.begin(), leaves_.end());
}

// A secret is the sum of its shares, so each share gains the secret's column.
void Residue::separate_shares() {
    std::map<NodeId, Leaf> leaves;
    for (Leaf &leaf : leaves_)
        leaves.emplace(leaf.node, std::move(leaf));
    for (auto &[id, leaf] : leaves) {
        if (timeline_.node(id).kind == NodeKind::RANDOM && timeline_.sharing_of(id) != nullptr)
            leaf.role = Role::SECRET;
        if (timeline_.node(id).kind != NodeKind::SECRET)
            continue;
        const std::vector<Bit> &shares = timeline_.sharing_of(id)->shares;
        for (size_t i = 1; i < shares.size(); ++i) {
            const Leaf absent{shares[i] >> 1, Role::SECRET, 0, Column(needed_.size())};
            add_column(leaves.emplace(absent.node, absent).first->second.column, leaf.column);
        }
    }
    leaves_.clear();
    for (auto &entry : leaves)
        leaves_.push_back(std::move(entry.second));
}

// True if a product went, which frees its operands' masks for another pass. In a sum modulo 2^k
// each pass so takes the carry out of one more bit, from the top down.
bool Residue::remove_hidden_leaves() {
    std::vector<std::pair<size_t, Column>> masks; // each with a form that no later one holds
    Column rest(needed_.size());
    const auto is_hidden = [&](const Leaf &leaf) {
        Deadline::tick();
        for (size_t i = 0; i < rest.size(); ++i)
            rest[i] = leaf.column[i] & needed_[i];
        for (const auto &[form, column] : masks)
            if (holds(rest, form))
                add_column(rest, column);
        for (size_t i = 0; i < rest.size(); ++i) {
            if (const uint64_t left = rest[i] & needed_[i]; left != 0) {
                if (leaf.role == Role::MASK)
                    masks.emplace_back(64 * i + index_of(left), rest);
                return false;
            }
        }
        return true;
    };
    bool freed = false;
    for (const bool of_masks : {true, false}) {
        for (auto leaf = leaves_.rbegin(); leaf != leaves_.rend(); ++leaf) {
            if ((leaf->role == Role::MASK) != of_masks || !is_hidden(*leaf))
                continue;
            leaf->column.clear();
            if (leaf->role == Role::PRODUCT) {
                flip(needed_, leaf->operands);
                flip(needed_, leaf->operands + 1);
                freed = true;
            }
        }
    }
    const auto is_gone = [](const Leaf &leaf) { return leaf.column.empty(); };
    leaves_.erase(std::remove_if(leaves_.begin(), leaves_.end(), is_gone), leaves_.end());
    return freed;
}

bool Residue::are_equal(size_t first_form, size_t second_form) const {
    return std::all_of(leaves_.begin(), leaves_.end(), [&](const Leaf &leaf) {
        return holds(leaf.column, first_form) == holds(leaf.column, second_form);
    });
}

// `product_of` gives, by form, the leaf that it is an operand of. False if the rule does not apply.
bool Residue::separate_uses(size_t mask, const std::vector<size_t> &product_of) {
    const Sum uses = forms_of(leaves_[mask]);
    if (uses.size() < 2 || uses[0] < observed_)
        return false;
    // The other operand of the product that holds a form: as recorded, and as a form.
    const auto factor_of = [&](size_t form) {
        const Leaf &product = leaves_[product_of[form]];
        const Node &node = timeline_.node(product.node);
        return form == product.operands ? std::pair(node.right, form + 1)
                                        : std::pair(node.left, form - 1);
    };
    const auto [first_bit, first_form] = factor_of(uses[0]);
    Sum opposite;
    for (const uint64_t use : uses) {
        const auto [bit, form] = factor_of(use);
        if (bit >> 1 != first_bit >> 1 || has(uses, form) || !are_equal(form, first_form))
            return false;
        if (bit != first_bit)
            opposite.push_back(use);
    }
    if (opposite.empty())
        return false;
    Leaf &one = leaves_[product_of[uses[0]]], &other = leaves_[product_of[uses[1]]];
    if (uses.size() == 2 && forms_of(one) == forms_of(other)) {
        // The products are only ever added together, and a (r + e) + ~a (r + f) is as uniform as r.
        leaves_[mask].column = one.column;
        for (Leaf *product : {&one, &other}) {
            flip(needed_, product->operands);
            flip(needed_, product->operands + 1);
        }
        return true;
    }
    Leaf second{leaves_[mask].node, Role::MASK, 0, Column(needed_.size())};
    for (const uint64_t use : opposite) {
        flip(leaves_[mask].column, use);
        flip(second.column, use);
    }
    leaves_.push_back(std::move(second));
    return true;
}

// True if it changed something, so that more leaves may be hidden.
bool Residue::separate_exclusive_uses() {
    std::vector<size_t> product_of(64 * needed_.size());
    for (size_t i = 0; i < leaves_.size(); ++i)
        if (leaves_[i].role == Role::PRODUCT)
            product_of[leaves_[i].operands] = product_of[leaves_[i].operands + 1] = i;
    bool changed = false;
    for (size_t i = leaves_.size(); i-- != 0;) {
        Deadline::tick();
        if (leaves_[i].role == Role::MASK && separate_uses(i, product_of))
            changed = true;
    }
    if (!changed)
        return false;
    const auto is_gone = [&](const Leaf &leaf) {
        return leaf.role == Role::PRODUCT && !holds(needed_, leaf.operands);
    };
    leaves_.erase(std::remove_if(leaves_.begin(), leaves_.end(), is_gone), leaves_.end());
    std::stable_sort(leaves_.begin(), leaves_.end(),
                     [](const Leaf &a, const Leaf &b) { return a.node < b.node; });
    return true;
}

Sum Residue::forms_of(const Leaf &leaf) const {
    Sum forms;
    for (size_t i = 0; i < needed_.size(); ++i)
        for (uint64_t left = leaf.column[i] & needed_[i]; left != 0; left &= left - 1)
            forms.push_back(64 * i + index_of(left));
    return forms;
}

bool Residue::is_exact() const {
    return is_whole_ && std::none_of(leaves_.begin(), leaves_.end(), [&](const Leaf &leaf) {
               return leaf.role == Role::PUBLIC && timeline_.is_gate(leaf.node);
           });
}

std::vector<NodeId> Residue::secrets() const {
    std::vector<NodeId> found;
    for (const Leaf &leaf : leaves_)
        if (leaf.role == Role::SECRET)
            found.push_back(leaf.node);
    return found;
}

// The masks that are left have independent columns.
bool Residue::is_uniform() const {
    const auto is_mask = [](const Leaf &leaf) { return leaf.role == Role::MASK; };
    return leaves_.size() == observed_ && std::all_of(leaves_.begin(), leaves_.end(), is_mask);
}

std::vector<Sum> Residue::unmasked_sums() const {
    Echelon columns;
    for (const Leaf &leaf : leaves_)
        if (leaf.role == Role::MASK)
            columns.insert(forms_of(leaf));
    // The observed forms come first, so a column that leads with one of them holds no operand.
    std::vector<Sum> added(observed_), sums;
    for (const Sum &column : columns.basis())
        if (column.back() < observed_)
            for (const uint64_t form : column)
                added[form].push_back(column.back());
    Echelon span;
    for (size_t form = 0; form < observed_; ++form)
        if (Sum members{form}; !span.insert(added[form], members))
            sums.push_back(std::move(members));
    return sums;
}

std::optional<Expansion> Residue::expand() const {
    const auto is_input = [](const Leaf &leaf) { return leaf.role != Role::PRODUCT; };
    if (std::count_if(leaves_.begin(), leaves_.end(), is_input) > MAX_VARIABLES)
        return std::nullopt;
    Expansion expansion;
    std::vector<Poly> forms(64 * needed_.size());
    unsigned variables = 0;
    for (const Leaf &leaf : leaves_) {
        std::optional<Poly> value;
        if (is_input(leaf)) {
            const Variables variable = Variables{1} << variables++;
            value = Poly{variable};
            if (leaf.role == Role::MASK)
                expansion.shape.masks |= variable;
            if (leaf.role == Role::SECRET) {
                expansion.shape.secret_sharings.push_back(variable);
                expansion.secrets.emplace_back(leaf.node, variable);
            }
        } else {
            const auto operand = [&](size_t form, Bit bit) {
                return (bit & 1) != 0 ? add(forms[form], {0}) : forms[form];
            };
            const Node &node = timeline_.node(leaf.node);
            value =
                multiply(operand(leaf.operands, node.left), operand(leaf.operands + 1, node.right));
        }
        if (!value)
            return std::nullopt;
        for (const uint64_t form : forms_of(leaf)) {
            Deadline::tick();
            forms[form] = add(forms[form], *value);
        }
    }
    for (size_t i = 0; i < observed_; ++i)
        expansion.rows.push_back(has(forms[i], 0) ? add(forms[i], {0}) : forms[i]);
    return expansion;
}

bool is_secure_on_graph(const Timeline &timeline, const std::vector<NodeId> &observed,
                        size_t first_nodes) {
    for (size_t nodes = std::max<size_t>(first_nodes, 1);; nodes *= DEEPENING) {
        const Residue residue(timeline, observed, nodes);
        if (residue.secrets().empty())
            return true;
        if (residue.is_whole() || nodes >= Residue::MAX_NODES) {
            const std::optional<Expansion> expansion = residue.expand();
            return expansion && is_secure(expansion->rows, expansion->shape);
        }
    }
}

} // namespace mascon::checker
