#include "faults/replay.h"

namespace mascon::faults {
namespace {

constexpr Bit NOT_COPIED = ~Bit{0};

bool is_gate(const Node &node) {
    return node.kind == NodeKind::XOR || node.kind == NodeKind::AND;
}

} // namespace

Replay::Replay(const Recording &run, const std::vector<Bit> &all_errors)
    : run_(run), copies_(run.nodes.size(), NOT_COPIED) {
    copies_[ZERO] = ZERO;
    for (const Bit error : all_errors)
        copies_[error >> 1] = ZERO;
    std::vector<bool> follows_boundary(run.nodes.size() + 1);
    for (const Event &event : run.events)
        if (event.kind == EventKind::BOUNDARY)
            follows_boundary[event.nodes] = true;

    auto sharing = run.sharings.begin();
    for (uint32_t id = 0; id < run.nodes.size(); ++id) {
        const Node &node = run.nodes[id];
        if (follows_boundary[id])
            engine_.boundary();
        if (copies_[id] != NOT_COPIED)
            continue;
        if (is_gate(node))
            copies_[id] = copy_of_gate(node, copies_);
        else if (node.kind == NodeKind::SECRET)
            copy_sharing(id, *sharing++);
        else if (node.kind == NodeKind::RANDOM)
            copies_[id] = engine_.random_bit(run.names[node.left], node.value);
        else
            copies_[id] = engine_.public_bit(run.names[node.left], node.value);
    }
}

Bit Replay::copy_of_gate(const Node &gate, const std::vector<Bit> &copies) {
    const Bit left = copies[gate.left >> 1] ^ (gate.left & 1);
    const Bit right = copies[gate.right >> 1] ^ (gate.right & 1);
    return gate.kind == NodeKind::XOR ? engine_.bit_xor(left, right) : engine_.bit_and(left, right);
}

// The engine makes the secret first, and then a mask for each share but share 0.
void Replay::copy_sharing(uint32_t secret, const Sharing &sharing) {
    std::vector<bool> values;
    values.reserve(sharing.shares.size());
    for (const Bit share : sharing.shares)
        values.push_back(run_.nodes[share >> 1].value);
    copies_[secret] = static_cast<Bit>(2 * engine_.recording().nodes.size());
    const std::vector<Bit> shares = engine_.shared_bit(sharing.name, values);
    for (size_t index = 1; index < shares.size(); ++index)
        copies_[sharing.shares[index] >> 1] = shares[index];
}

Bit Replay::detects(const std::vector<Bit> &errors, const std::vector<Bit> &values,
                    const std::vector<Bit> &outputs) {
    std::vector<Bit> faulty = copies_;
    for (size_t index = 0; index < errors.size(); ++index)
        faulty[errors[index] >> 1] = true_bit(values.at(index));
    for (uint32_t id = 0; id < run_.nodes.size(); ++id)
        if (is_gate(run_.nodes[id]))
            faulty[id] = copy_of_gate(run_.nodes[id], faulty);

    Bit differs = ZERO;
    for (const Bit output : outputs)
        differs =
            engine_.bit_or(differs, engine_.bit_xor(faulty[output >> 1], copies_[output >> 1]));
    return differs;
}

} // namespace mascon::faults
