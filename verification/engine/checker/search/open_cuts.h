// Cuts whose fresh masks are too few to seal them, but enough for any two probes.
//
// Imagine that each open sharing is refreshed once more at its cut, unseen. That ideal run is
// sealed. The real run is the ideal one, given that all the imagined masks are zero. Each of them
// is a link: an open variable plus its definition. So the real bias of a sum f is the sum of the
// ideal biases of f + w, over all sums w of links. Most of those are zero:
// - Each cut has an older side: components that no link of a later cut reaches. If only one probe
//   reaches it, f + w is balanced there unless that probe alone feels the cut's part of w.
// - A probe that reaches it is computed from no open variable of a later cut. It holds those of
//   this cut itself, if any. So if both probes reach it, only those variables' links are left.
// Going through the cuts in order, each probe is widened by the links of these two kinds. A pair is
// then secure if the widened pair is in the ideal run. This says nothing of three probes.
#pragma once

#include "checker/search/component_search.h"

namespace mascon::checker {

// False if some probe feels too much, and then the seals prove nothing. Each probe has a span.
bool widen_over_open_cuts(Algebra &algebra, Seals &seals, const std::vector<Probe> &probes,
                          const std::vector<Span> &spans);

} // namespace mascon::checker
