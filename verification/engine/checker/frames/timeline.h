// A recording, with what is known of each node's future.
#pragma once

#include <unordered_map>

#include "core/engine.h"

namespace mascon::checker {

using NodeId = uint32_t;

// A moment of the run: before this node is computed, and before this event.
struct Position {
    NodeId node = 0;
    uint32_t event = 0;
};

class Timeline {
  public:
    // The nodes that only `settled` events depend on are not needed.
    explicit Timeline(const Recording &recording, unsigned order = 1,
                      std::vector<bool> settled = {});

    const Node &node(NodeId id) const { return recording.nodes[id]; }
    bool is_gate(NodeId id) const {
        return node(id).kind == NodeKind::XOR || node(id).kind == NodeKind::AND;
    }
    bool is_settled(uint32_t event) const { return !settled_.empty() && settled_[event]; }
    // Labelled, and some event depends on it.
    bool is_needed(NodeId id) const { return needed_[id]; }
    // A later gate, decision or release uses it. Being probed later does not count.
    bool is_live(NodeId id, Position at) const {
        return after_last_gate_[id] > at.node || after_last_event_[id] > at.event;
    }
    // Of a secret or of one of its random shares; null for any other node.
    const Sharing *sharing_of(NodeId input) const;
    // A mask on which nothing has depended yet. At order 1 an earlier probe does not count, since
    // it has been judged alone. At any order one on the mask alone does not: Values::follow_masks.
    bool is_untouched(NodeId id, Position at) const {
        const auto first = first_uses_.find(id);
        return first != first_uses_.end() && first->second.node >= at.node &&
               first->second.event >= at.event;
    }
    // A mask that a later gate or event needs. Any other can stay behind at a cut.
    bool is_awaited(NodeId mask, Position at) const {
        const auto last = last_sights_.find(mask);
        return is_live(mask, at) || (last != last_sights_.end() && last->second >= at.event);
    }
    std::vector<NodeId> members(uint32_t event) const;
    Position end() const;
    // How many events happen before this node is computed.
    uint32_t events_before(NodeId id) const;
    uint32_t cycle_at(Position at) const;

    const Recording &recording;

  private:
    std::vector<bool> settled_, needed_;
    std::vector<uint32_t> after_last_gate_, after_last_event_;
    std::unordered_map<NodeId, Position> first_uses_;  // of each needed mask
    std::unordered_map<NodeId, uint32_t> last_sights_; // the last event that sees each mask
    std::unordered_map<NodeId, const Sharing *> sharings_;
};

} // namespace mascon::checker
