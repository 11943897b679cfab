#include "checker/frames/timeline.h"

#include <algorithm>

#include "checker/deadline.h"

namespace mascon::checker {

Timeline::Timeline(const Recording &recorded, unsigned order, std::vector<bool> settled)
    : recording(recorded), settled_(std::move(settled)), needed_(recorded.nodes.size()),
      after_last_gate_(recorded.nodes.size()), after_last_event_(recorded.nodes.size()) {
    const auto note_use = [&](NodeId id, Position at) {
        if (node(id).kind != NodeKind::RANDOM)
            return;
        Position &first = first_uses_.emplace(id, at).first->second;
        first = {std::min(first.node, at.node), std::min(first.event, at.event)};
    };
    for (uint32_t event = 0; event < end().event; ++event) {
        Deadline::tick();
        if (is_settled(event))
            continue;
        for (const NodeId id : members(event)) {
            needed_[id] = true;
            const bool counts = recording.events[event].kind != EventKind::PROBE ||
                                (order > 1 && recording.events[event].size > 1);
            note_use(id, {end().node, counts ? event : end().event});
            if (node(id).kind == NodeKind::RANDOM)
                last_sights_[id] = event;
            if (recording.events[event].kind != EventKind::PROBE)
                after_last_event_[id] = event + 1;
        }
    }
    size_t secrets = recording.sharings.size();
    for (NodeId id = end().node - 1; id != 0; --id) {
        if (node(id).kind == NodeKind::SECRET) {
            const Sharing *sharing = sharings_[id] = &recording.sharings[--secrets];
            for (size_t i = 1; i < sharing->shares.size(); ++i)
                sharings_[sharing->shares[i] >> 1] = sharing;
        }
        if (!needed_[id] || !is_gate(id))
            continue;
        for (const NodeId operand : {node(id).left >> 1, node(id).right >> 1}) {
            needed_[operand] = node(operand).labelled;
            note_use(operand, {id, end().event});
            after_last_gate_[operand] = std::max(after_last_gate_[operand], id + 1);
        }
    }
}

const Sharing *Timeline::sharing_of(NodeId input) const {
    const auto found = sharings_.find(input);
    return found == sharings_.end() ? nullptr : found->second;
}

std::vector<NodeId> Timeline::members(uint32_t event) const {
    std::vector<NodeId> labelled;
    const Event &entry = recording.events[event];
    labelled.reserve(entry.size);
    for (uint32_t i = 0; i < entry.size; ++i)
        if (const NodeId id = recording.members[entry.members + i] >> 1; node(id).labelled)
            labelled.push_back(id);
    return labelled;
}

Position Timeline::end() const {
    return {static_cast<NodeId>(recording.nodes.size()),
            static_cast<uint32_t>(recording.events.size())};
}

uint32_t Timeline::events_before(NodeId id) const {
    const auto after = std::partition_point(recording.events.begin(), recording.events.end(),
                                            [&](const Event &event) { return event.nodes <= id; });
    return static_cast<uint32_t>(after - recording.events.begin());
}

uint32_t Timeline::cycle_at(Position at) const {
    for (uint32_t event = at.event; event != 0; --event)
        if (recording.events[event - 1].kind != EventKind::BOUNDARY)
            return recording.events[event - 1].site.cycle;
    return 0;
}

} // namespace mascon::checker
