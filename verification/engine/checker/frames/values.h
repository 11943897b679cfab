// The value of each node, in the last frame that computed it.
#pragma once

#include "checker/frames/plan.h"

namespace mascon::checker {

struct Value {
    Terms terms;
    PublicPart public_part = 0;
    bool opaque = false; // too large to write down
};

// A node that a probe sees, less what is public in it.
struct Seen {
    NodeId node;
    const Terms *terms; // kept by Values
};

class Values {
  public:
    Values(const Timeline &timeline, Algebra &algebra)
        : public_parts(timeline.end().node), timeline_(timeline), algebra_(algebra),
          latest_(timeline.end().node, &stored_.emplace_back()) {}

    // Makes the plan's variables and components, and gives its inputs their values.
    void open_frame(uint32_t frame, const Plan &plan);
    // Forgets the last frame. Its nodes have no value until they are computed again.
    void discard_frame();
    void compute(NodeId gate, Time time);
    // False if the XOR of the event's shares is not one of the frame's secrets.
    bool release(Time event);

    const Value &of(NodeId id) const { return *latest_[id]; }
    // Whether a decision's bit is the same for all inputs, though shares or masks reach it.
    bool is_constant(Time decision) const;
    // In place of an opaque node, a probe sees its operands, which tell at least as much.
    std::vector<Seen> seen(std::vector<NodeId> nodes, Time time);
    // Once all frames are done: a mask that was seen before its use is new in the frame that uses
    // it.
    void follow_masks(std::vector<Seen> &seen) const;

    PublicParts public_parts;

  private:
    void set(NodeId id, Value value) { latest_[id] = &stored_.emplace_back(std::move(value)); }
    bool is_new_mask(NodeId id, const Terms &terms) const;
    bool make_public(const Terms &sum, Time event);
    PublicPart public_part_of(Bit bit, const Value &value) const;
    const Value &without_released(const Value &value, Time time);
    std::optional<Terms> scaled(const Terms &terms, PublicPart factor);
    Value product(const Terms &a, PublicPart beside_a, const Terms &b, PublicPart beside_b);

    const Timeline &timeline_;
    Algebra &algebra_;
    std::deque<Value> stored_; // a probe keeps what it saw, though a cut renames the node
    std::vector<const Value *> latest_;
    std::unordered_map<NodeId, const Value *> drawn_; // each mask, where it was last new
    std::vector<ComponentId> released_;               // since the frame was opened
    size_t first_variable_ = 0, first_component_ = 0, first_stored_ = 0;
};

} // namespace mascon::checker
