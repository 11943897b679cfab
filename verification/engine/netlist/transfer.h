// Carries public results from one run into another, which stepped over the code that made them.
#pragma once

#include <unordered_map>
#include <vector>

#include "core/engine.h"

namespace mascon::netlist {

// The same functions as `bits` of the run `from`, built in the run `to`. `inputs` gives the bit
// there for a public input here, and any other public input becomes a new one. No secret or mask
// may reach `bits`.
std::vector<Bit> transfer(const Engine &from, const std::vector<Bit> &bits,
                          const std::unordered_map<Bit, Bit> &inputs, Engine &to);

} // namespace mascon::netlist
