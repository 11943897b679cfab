// The value of each node, in the last frame that computed it.
#pragma once

#include "checker/partition.h"

namespace mascon::checker {

struct Value {
    Terms terms;
    Offset offset = 0;
    bool opaque = false; // too large to write down
};

// A node that a probe sees, less what is public in it.
struct Seen {
    NodeId node;
    Terms terms;
};

class Values {
  public:
    Values(const Trace &trace, Algebra &algebra)
        : offsets(trace.end().node), trace_(trace), algebra_(algebra), values_(trace.end().node) {}

    // Makes the plan's variables and components, and gives its inputs their values.
    void open_frame(uint32_t frame, const Plan &plan);
    // Forgets the variables and components of the last frame.
    void discard_frame();
    void compute(NodeId gate, Time time);
    // False if the XOR of the event's shares is not one of the frame's secrets.
    bool release(Time event);

    const Value &of(NodeId id) const { return values_[id]; }
    // In place of an opaque node, a probe sees its operands.
    std::vector<Seen> seen(std::vector<NodeId> nodes, Time time);

    Offsets offsets;

  private:
    Value operand(Bit bit) const;
    Value without_released(Value value, Time time);
    std::optional<Terms> scaled(const Terms &terms, Offset factor);
    Value product(const Value &a, const Value &b);

    const Trace &trace_;
    Algebra &algebra_;
    std::vector<Value> values_;
    size_t first_variable_ = 0, first_component_ = 0;
};

} // namespace mascon::checker
