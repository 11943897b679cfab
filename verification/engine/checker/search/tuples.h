// Sets of several probes: first within each frame, then across the cuts.
#pragma once

#include "checker/search/component_search.h"

namespace mascon::checker {

// Examines each `waiting` probe, and every set of 2 to `order` probes that could leak. Each other
// probe has been examined alone.
void examine_tuples(Algebra &algebra, ProjectionSearch &projections, Findings &findings,
                    const std::vector<Probe> &probes, const Tuple &waiting, unsigned order,
                    Result &result);

} // namespace mascon::checker
