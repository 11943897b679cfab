// Pairs of probes across a single cut.
//
// Probes fall into classes by the components that they reach. Most pairs of classes have no link.
// For the others, each probe is judged once with the links, in place of once with each partner.
#pragma once

#include "checker/findings.h"

namespace mascon::checker {

// The probes lie in `older_frame` and the next, nothing is released, and each probe is secure by
// itself. Examines every pair that could leak through the cut.
void examine_pairs(Algebra &algebra, Clock &clock, Findings &findings,
                   const std::vector<Probe> &probes, uint32_t older_frame);

} // namespace mascon::checker
