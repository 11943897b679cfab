#include "checker/graph/independence.h"

#include <map>
#include <numeric>

namespace mascon::checker {
namespace {

// By node: whether one of the sets depends on it.
std::vector<bool> cones_of(const Timeline &timeline, const std::vector<std::vector<NodeId>> &sets) {
    std::vector<bool> beneath(timeline.end().node);
    for (const std::vector<NodeId> &set : sets)
        for (const NodeId id : set)
            beneath[id] = true;
    for (NodeId id = timeline.end().node - 1; id != 0; --id) {
        if (beneath[id] && timeline.is_gate(id)) {
            beneath[timeline.node(id).left >> 1] = true;
            beneath[timeline.node(id).right >> 1] = true;
        }
    }
    return beneath;
}

} // namespace

std::vector<std::vector<size_t>> independent_groups(const Timeline &timeline,
                                                    const std::vector<std::vector<NodeId>> &sets,
                                                    Given given) {
    // Nodes, then sets. Each is joined with those of its parts that a mask reaches.
    const size_t nodes = timeline.end().node;
    std::vector<size_t> parents(nodes + sets.size());
    std::iota(parents.begin(), parents.end(), 0);
    std::vector<bool> masked(parents.size());
    const auto find = [&](size_t at) {
        while (parents[at] != at)
            at = parents[at] = parents[parents[at]];
        return at;
    };
    const auto join = [&](size_t whole, NodeId part) {
        if (masked[part]) {
            masked[whole] = true;
            parents[find(whole)] = find(part);
        }
    };
    const std::vector<bool> beneath = cones_of(timeline, sets);
    for (NodeId id = 0; id < nodes; ++id) {
        if (!beneath[id])
            continue;
        Deadline::tick();
        const Node &node = timeline.node(id);
        masked[id] = node.kind == NodeKind::RANDOM &&
                     (given == Given::SECRETS || timeline.sharing_of(id) == nullptr);
        if (timeline.is_gate(id)) {
            join(id, node.left >> 1);
            join(id, node.right >> 1);
        }
    }
    for (size_t i = 0; i < sets.size(); ++i)
        for (const NodeId id : sets[i])
            join(nodes + i, id);
    std::vector<std::vector<size_t>> groups;
    std::map<size_t, size_t> indices;
    for (size_t i = 0; i < sets.size(); ++i) {
        const auto [entry, is_new] = indices.emplace(find(nodes + i), groups.size());
        if (is_new)
            groups.emplace_back();
        groups[entry->second].push_back(i);
    }
    return groups;
}

} // namespace mascon::checker
