// Probing security of a network of gadgets, from the PINI of each (Cassiers and Standaert, 2020).
//
// Each bit that passes between gadgets has a share index. A gadget is PINI if its outputs of some
// indices, and t probes in it, can be simulated from its inputs of those and of t further indices.
// Going back from the last gadget, each probe so adds at most one index to those that are needed.
// At the inputs fewer indices are needed than a secret has shares, and those shares are uniform.
#pragma once

#include "core/engine.h"

namespace mascon::checker {

// True only if the run is secure at this order. Then `result` has the statistics.
bool is_secure_by_composition(const Recording &recording, unsigned order, Result &result);

} // namespace mascon::checker
