#include "netlist/transfer.h"

#include <stdexcept>

namespace mascon::netlist {
namespace {

bool is_gate(const Node &node) {
    return node.kind == NodeKind::XOR || node.kind == NodeKind::AND;
}

// By node: whether one of the bits is computed from it.
std::vector<bool> nodes_beneath(const std::vector<Node> &nodes, const std::vector<Bit> &bits) {
    std::vector<bool> needed(nodes.size());
    for (const Bit bit : bits) {
        if (nodes.at(bit >> 1).labelled)
            throw std::invalid_argument("only public bits can be transferred");
        needed[bit >> 1] = true;
    }
    for (size_t id = nodes.size(); id-- > 0;) {
        if (needed[id] && is_gate(nodes[id])) {
            needed[nodes[id].left >> 1] = true;
            needed[nodes[id].right >> 1] = true;
        }
    }
    return needed;
}

} // namespace

std::vector<Bit> transfer(const Engine &from, const std::vector<Bit> &bits,
                          const std::unordered_map<Bit, Bit> &inputs, Engine &to) {
    const Recording &recording = from.recording();
    for (const auto &input : inputs)
        if (input.second >> 1 >= to.recording().nodes.size())
            throw std::invalid_argument("no such bit");
    const std::vector<bool> needed = nodes_beneath(recording.nodes, bits);
    std::vector<Bit> copies(needed.size(), ZERO);
    const auto copy_of = [&](Bit bit) { return copies[bit >> 1] ^ (bit & 1); };
    for (Bit id = 1; id < needed.size(); id++) {
        if (!needed[id])
            continue;
        const Node &node = recording.nodes[id];
        if (node.kind == NodeKind::XOR)
            copies[id] = to.bit_xor(copy_of(node.left), copy_of(node.right));
        else if (node.kind == NodeKind::AND)
            copies[id] = to.bit_and(copy_of(node.left), copy_of(node.right));
        else if (const auto given = inputs.find(2 * id); given != inputs.end())
            copies[id] = given->second;
        else
            copies[id] = to.public_bit(recording.names[node.left], node.value);
    }
    std::vector<Bit> result;
    result.reserve(bits.size());
    for (const Bit bit : bits)
        result.push_back(copy_of(bit));
    return result;
}

} // namespace mascon::netlist
