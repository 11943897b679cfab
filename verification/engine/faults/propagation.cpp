#include "faults/propagation.h"

#include <algorithm>

namespace mascon::faults {

Propagation::Propagation(const Recording &run, const std::vector<Bit> &all_errors, Bit start)
    : run_(run), start_(start >> 1), true_values_(run.nodes.size()) {
    true_values_[ZERO] = NormalForm();
    for (const Bit error : all_errors)
        true_values_[error >> 1] = NormalForm();
}

bool Propagation::is_gate(uint32_t node) const {
    const NodeKind kind = run_.nodes[node].kind;
    return node >= start_ && (kind == NodeKind::XOR || kind == NodeKind::AND);
}

NormalForm Propagation::new_leaf(uint32_t node) {
    const size_t variable = FIRST_LEAF + leaves_.size();
    if (variable >= MAX_VARIABLES)
        throw TooComplex();
    leaves_.push_back(2 * node);
    return {Monomial(1, static_cast<Variable>(variable))};
}

// A long run is deeper than the call stack, so this keeps a stack of its own.
void Propagation::expand(uint32_t node) {
    std::vector<uint32_t> pending{node};
    while (!pending.empty()) {
        const uint32_t top = pending.back();
        const Node &gate = run_.nodes[top];
        if (true_values_[top]) {
            pending.pop_back();
        } else if (!is_gate(top)) {
            true_values_[top] = new_leaf(top);
        } else if (!true_values_[gate.left >> 1]) {
            pending.push_back(gate.left >> 1);
        } else if (!true_values_[gate.right >> 1]) {
            pending.push_back(gate.right >> 1);
        } else if (gate.kind == NodeKind::XOR) {
            true_values_[top] = sum_of(true_value(gate.left), true_value(gate.right));
        } else {
            true_values_[top] = product_of(true_value(gate.left), true_value(gate.right));
        }
    }
}

NormalForm Propagation::true_value(Bit bit) {
    const std::optional<NormalForm> &value = true_values_[bit >> 1];
    if (!value)
        expand(bit >> 1);
    if (!value)
        throw TooComplex();
    return bit % 2 == 0 ? *value : complement_of(*value);
}

// For a product, (a + da)(b + db) + ab = da b + a db + da db.
NormalForm Propagation::difference_of_gate(const Node &gate, const NormalForm &left,
                                           const NormalForm &right) {
    if (gate.kind == NodeKind::XOR)
        return sum_of(left, right);
    NormalForm difference = product_of(left, right);
    if (!left.empty())
        difference = sum_of(difference, product_of(left, true_value(gate.right)));
    if (!right.empty())
        difference = sum_of(difference, product_of(right, true_value(gate.left)));
    return difference;
}

std::vector<NormalForm> Propagation::differences(const std::vector<Bit> &errors,
                                                 const std::vector<Bit> &bits) {
    if (errors.size() > FIRST_LEAF)
        throw TooComplex();
    // Most nodes do not change, and most that do only pass a difference on, so each node has
    // just the number of its difference. Number 0 is the zero polynomial.
    std::vector<NormalForm> found(1);
    std::vector<uint32_t> number(run_.nodes.size());
    auto first = static_cast<uint32_t>(run_.nodes.size());
    for (size_t index = 0; index < errors.size(); ++index) {
        number[errors[index] >> 1] = static_cast<uint32_t>(found.size());
        found.push_back({Monomial(1, static_cast<Variable>(index))});
        first = std::min(first, errors[index] >> 1);
    }

    for (uint32_t node = first; node < run_.nodes.size(); ++node) {
        if (!is_gate(node))
            continue;
        const Node &gate = run_.nodes[node];
        const uint32_t left = number[gate.left >> 1];
        const uint32_t right = number[gate.right >> 1];
        if (left == 0 && right == 0)
            continue;
        if (gate.kind == NodeKind::XOR && (left == 0 || right == 0)) {
            number[node] = std::max(left, right);
        } else if (NormalForm difference = difference_of_gate(gate, found[left], found[right]);
                   !difference.empty()) {
            number[node] = static_cast<uint32_t>(found.size());
            found.push_back(std::move(difference));
        }
    }

    std::vector<NormalForm> result;
    result.reserve(bits.size());
    for (const Bit bit : bits)
        result.push_back(found[number[bit >> 1]]);
    return result;
}

} // namespace mascon::faults
