#include "checker/composing/partition.h"

#include <numeric>

#include "checker/deadline.h"

namespace mascon::checker {
namespace {

// The part that a node plays in the usual gadgets.
enum class Part : uint8_t {
    NONE,    // public, or an input's secret, which no gadget may use
    SHARE,   // an input's share, or anything else that may pass between gadgets
    MASK,    // made of fresh masks alone
    BLINDED, // a share plus a mask, or a sum of those
    TERM,    // a product with a mask or a blinded share, or a sum of those
};

class Guess {
  public:
    explicit Guess(const Timeline &timeline)
        : timeline_(timeline), parts_(timeline.end().node), indices_(parts_.size()),
          is_input_(parts_.size()), is_inner_(parts_.size()), parents_(parts_.size()) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    bool label_inputs(unsigned order) {
        for (const Sharing &sharing : timeline_.recording.sharings) {
            if (sharing.shares.size() <= order)
                return false;
            const NodeId first = sharing.shares[0] >> 1;
            // The first share is recorded as the secret plus the others, in the nodes before it.
            for (NodeId id = first; !is_input_[id]; --id) {
                is_input_[id] = true;
                if (timeline_.node(id).kind == NodeKind::SECRET)
                    break;
            }
            for (size_t i = 0; i < sharing.shares.size(); ++i) {
                parts_[sharing.shares[i] >> 1] = Part::SHARE;
                indices_[sharing.shares[i] >> 1] = static_cast<uint8_t>(i);
            }
        }
        return true;
    }

    bool label_gates() {
        for (NodeId id = 1; id < parts_.size(); ++id) {
            Deadline::tick();
            if (!is_member(id))
                continue;
            if (!timeline_.is_gate(id))
                parts_[id] = Part::MASK;
            else if (!label_gate(id))
                return false;
        }
        return true;
    }

    // Terms to which a mask is added later are not fit to leave their gadget before that.
    void join_terms() {
        for (auto id = static_cast<NodeId>(parts_.size() - 1); id != 0; --id) {
            if (!is_member(id) || timeline_.node(id).kind != NodeKind::XOR)
                continue;
            const auto [left, right] = operands_of(id);
            const bool adds_mask = parts_[left] == Part::MASK || parts_[right] == Part::MASK;
            if (adds_mask || (parts_[id] == Part::TERM && is_inner_[id]))
                for (const NodeId operand : {left, right})
                    if (parts_[operand] == Part::TERM)
                        absorb(id, operand);
        }
    }

    // A probe belongs to the gadget whose inner nodes it sees. Those of several make them one.
    bool place_probes() {
        probed_.assign(timeline_.end().event, NO_GADGET);
        for (uint32_t event = 0; event < probed_.size(); ++event) {
            Deadline::tick();
            const std::vector<NodeId> members = timeline_.members(event);
            bool has_one_index = true;
            for (const NodeId id : members) {
                if (parts_[id] == Part::NONE)
                    return false;
                has_one_index = has_one_index && indices_[id] == indices_[members[0]];
                if (!is_inner_[id] && parts_[id] != Part::MASK)
                    continue;
                if (probed_[event] == NO_GADGET)
                    probed_[event] = id;
                absorb(probed_[event], id);
            }
            if (probed_[event] == NO_GADGET && !has_one_index)
                return false;
        }
        return true;
    }

    Partition finish() {
        std::vector<uint32_t> gadget_of(parts_.size(), NO_GADGET);
        for (NodeId id = 1; id < parts_.size(); ++id)
            if (is_member(id))
                gadget_of[id] = find(id);
        for (uint32_t &gadget : probed_)
            if (gadget != NO_GADGET)
                gadget = find(gadget);
        return {std::move(gadget_of), std::move(indices_), std::move(probed_)};
    }

  private:
    bool is_member(NodeId id) const { return timeline_.is_needed(id) && !is_input_[id]; }

    std::pair<NodeId, NodeId> operands_of(NodeId gate) const {
        return {timeline_.node(gate).left >> 1, timeline_.node(gate).right >> 1};
    }

    uint32_t find(uint32_t id) {
        while (parents_[id] != id)
            id = parents_[id] = parents_[parents_[id]];
        return id;
    }

    void absorb(NodeId user, NodeId operand) {
        is_inner_[operand] = true;
        parents_[find(operand)] = find(user);
    }

    bool label_gate(NodeId id) {
        auto [a, b] = operands_of(id);
        for (const NodeId operand : {a, b}) {
            if (timeline_.node(operand).labelled && parts_[operand] == Part::NONE)
                return false;
            if (parts_[operand] == Part::MASK)
                absorb(id, operand);
        }
        // The gate takes the index of `a`, so that is the operand that says most about it.
        if (rank_of(b) > rank_of(a))
            std::swap(a, b);
        indices_[id] = indices_[a];
        const bool is_product = timeline_.node(id).kind == NodeKind::AND;
        const bool hides = parts_[b] == Part::MASK || parts_[b] == Part::BLINDED;
        if (parts_[b] == Part::NONE || parts_[a] == Part::MASK) {
            parts_[id] = parts_[a];
        } else if (is_product && hides) {
            parts_[id] = Part::TERM;
        } else if (parts_[b] == Part::MASK) {
            parts_[id] = parts_[a] == Part::TERM ? Part::SHARE : Part::BLINDED;
        } else if (indices_[a] != indices_[b]) {
            return false;
        } else {
            parts_[id] = !is_product && parts_[a] == parts_[b] ? parts_[a] : Part::SHARE;
        }
        if (parts_[id] == Part::TERM || parts_[id] == Part::BLINDED)
            for (const NodeId operand : {a, b})
                if (parts_[operand] == Part::BLINDED && (operand == b || !is_product))
                    absorb(id, operand);
        return true;
    }

    unsigned rank_of(NodeId id) const {
        switch (parts_[id]) {
        case Part::NONE:
            return 0;
        case Part::MASK:
            return 1;
        case Part::BLINDED:
            return 2;
        default:
            return 3;
        }
    }

    const Timeline &timeline_;
    std::vector<Part> parts_;
    std::vector<uint8_t> indices_;
    std::vector<bool> is_input_;
    std::vector<bool> is_inner_; // it is in one gadget with a gate that uses it
    std::vector<uint32_t> parents_, probed_;
};

} // namespace

std::optional<Partition> guess_gadgets(const Timeline &timeline, unsigned order) {
    Guess guess(timeline);
    if (!guess.label_inputs(order) || !guess.label_gates())
        return std::nullopt;
    guess.join_terms();
    if (!guess.place_probes())
        return std::nullopt;
    return guess.finish();
}

} // namespace mascon::checker
