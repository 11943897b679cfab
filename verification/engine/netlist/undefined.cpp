#include "netlist/undefined.h"

#include <string>
#include <unordered_set>

namespace mascon::netlist {

Bit UndefinedValues::at(Wire wire, int32_t step) {
    if (are_held_)
        step = 0;
    const auto [entry, is_new] =
        bits_.try_emplace(uint64_t{wire} << 32 | static_cast<uint32_t>(step));
    if (is_new) {
        const std::string name = "undefined" + std::to_string(wire) + "@" + std::to_string(step);
        entry->second = engine_.public_bit(name, false);
        trace_origins();
        origins_.back() = UNDEFINED;
    }
    return entry->second;
}

void UndefinedValues::trace_origins() {
    const std::vector<Node> &nodes = engine_.recording().nodes;
    for (size_t id = origins_.size(); id < nodes.size(); id++) {
        const Node &node = nodes[id];
        if (node.kind == NodeKind::XOR || node.kind == NodeKind::AND)
            origins_.push_back(origins_[node.left >> 1] | origins_[node.right >> 1]);
        else
            origins_.push_back(OTHER);
    }
}

std::optional<Bit> UndefinedValues::condition_in(Bit bit) {
    trace_origins();
    if (origins_[bit >> 1] != BOTH)
        return std::nullopt;
    std::optional<Bit> condition;
    std::unordered_set<uint32_t> seen;
    for (std::vector<uint32_t> pending{bit >> 1}; !pending.empty();) {
        const uint32_t id = pending.back();
        pending.pop_back();
        if (origins_[id] == UNDEFINED || !seen.insert(id).second)
            continue;
        if (origins_[id] == BOTH) {
            const Node &node = engine_.recording().nodes[id];
            pending.insert(pending.end(), {node.left >> 1, node.right >> 1});
        } else if (condition) {
            return std::nullopt;
        } else {
            condition = 2 * id;
        }
    }
    return condition;
}

} // namespace mascon::netlist
