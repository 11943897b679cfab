// A guess at the gadgets of a circuit, from its gates alone. The proof relies only on what the
// comments below promise. Beyond that, a wrong guess just makes the proof of some gadget fail.
#pragma once

#include <optional>

#include "checker/frames/timeline.h"

namespace mascon::checker {

constexpr uint32_t NO_GADGET = UINT32_MAX;

struct Partition {
    // By node, for each gate and mask that an event depends on. An input share has none, and
    // no gadget or probe uses any other node of an input's sharing.
    std::vector<uint32_t> gadget_of;
    // By node: the index of the share that it belongs to. That of an input share is its true one.
    std::vector<uint8_t> index_of;
    // By event. A probe without a gadget sees only nodes of one index.
    std::vector<uint32_t> probed_gadget;
};

// Empty if the circuit is plainly no network of gadgets on inputs of more than `order` shares.
std::optional<Partition> guess_gadgets(const Timeline &timeline, unsigned order);

} // namespace mascon::checker
