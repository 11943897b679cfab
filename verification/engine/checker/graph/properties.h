// The properties by which gadgets compose, and the uniformity of their outputs.
//
// A set of probes needs an input share if its distribution over the fresh masks depends on that
// share. Each secret bit is an input of its own. "Secure" here means that the property holds.
#pragma once

#include "core/engine.h"

namespace mascon::checker {

enum class Property : uint8_t {
    NI,   // t probes need at most t shares of each input
    SNI,  // and probes on outputs do not count towards that bound
    PINI, // t probes and the outputs of some indices need at most t other indices, over all inputs
    UNIFORM, // for each value of the secrets, all shares but one of each output are jointly uniform
};

struct OutputShare {
    Bit bit;
    Site site;
    std::vector<Bit> seen; // what else a probe on it sees, such as glitches
};
// By output bit, then by the index of the share.
using Outputs = std::vector<std::vector<OutputShare>>;

// For all sets of up to `options.order` of the recorded probes and the outputs.
Result check_property(const Recording &recording, Property property, const Outputs &outputs,
                      const Options &options);

// True only if PINI holds. Within a running check; the sets that it tried are added to `sets`.
bool is_pini(const Recording &recording, const Outputs &outputs, unsigned order, uint64_t &sets);

} // namespace mascon::checker
