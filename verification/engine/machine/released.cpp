#include "machine/released.h"

namespace mascon::machine {

bool Released::is_public(Bit bit) {
    const std::vector<Node> &nodes = engine_.recording().nodes;
    while (is_public_.size() <= bit >> 1) {
        const Node &node = nodes[is_public_.size()];
        const bool is_gate = node.kind == NodeKind::XOR || node.kind == NodeKind::AND;
        is_public_.push_back(!node.labelled || (is_gate && is_public_[node.left >> 1] &&
                                                is_public_[node.right >> 1]));
    }
    return is_public_[bit >> 1];
}

void Released::record(Bit bit, Partial partial) {
    if (is_public(bit))
        return;
    if (partial.shares == partial.all_shares)
        is_public_[bit >> 1] = true;
    else
        partials_[bit >> 1] = partial;
}

void Released::catch_up() {
    const Recording &recording = engine_.recording();
    for (; next_event_ < recording.events.size(); ++next_event_) {
        const Event &event = recording.events[next_event_];
        if (event.kind != EventKind::RELEASE || event.size > MAX_SHARES)
            continue;
        const Bit *shares = &recording.members[event.members];
        uint32_t all = 0;
        for (uint32_t i = 0; i < event.size; ++i)
            all |= is_public(shares[i]) ? 0 : 1U << i;
        for (uint32_t i = 0; i < event.size; ++i)
            record(shares[i], {next_event_, 1U << i, all});
    }
}

void Released::follow_sum(const Word &a, const Word &b, const Word &sum) {
    for (unsigned i = 0; i < WIDTH && !partials_.empty(); ++i) {
        const auto left = partials_.find(a[i] >> 1);
        const auto right = partials_.find(b[i] >> 1);
        const bool has_left = left != partials_.end();
        const bool has_right = right != partials_.end();
        if (has_left && is_public(b[i])) {
            record(sum[i], left->second);
        } else if (has_right && is_public(a[i])) {
            record(sum[i], right->second);
        } else if (has_left && has_right && left->second.release == right->second.release) {
            Partial both = left->second;
            both.shares ^= right->second.shares;
            record(sum[i], both);
        }
    }
}

} // namespace mascon::machine
