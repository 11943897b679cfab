#include "netlist/decided.h"

namespace mascon::netlist {

std::vector<Bit> DecidedBits::simplify(std::vector<Bit> bits, size_t first) {
    const std::vector<Node> &nodes = engine_.recording().nodes;
    std::vector<Bit> simpler;
    const auto simple = [&](Bit bit) {
        return bit >> 1 < first ? resolve(bit) : simpler[(bit >> 1) - first] ^ (bit & 1);
    };
    for (size_t id = first, end = nodes.size(); id < end; id++) {
        const Node node = nodes[id]; // a copy, since new gates move the nodes
        Bit bit = resolve(static_cast<Bit>(2 * id));
        if (!is_constant(bit) && (node.kind == NodeKind::XOR || node.kind == NodeKind::AND)) {
            const Bit left = simple(node.left), right = simple(node.right);
            if (left != node.left || right != node.right)
                bit = node.kind == NodeKind::XOR ? engine_.bit_xor(left, right)
                                                 : engine_.bit_and(left, right);
        }
        simpler.push_back(bit);
    }
    for (Bit &bit : bits)
        bit = simple(bit);
    return bits;
}

} // namespace mascon::netlist
