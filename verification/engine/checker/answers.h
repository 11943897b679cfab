// What a check has worked out about polynomials. It is true of any run, so the calls of one
// library, which repeat the same rounds, can share it.
#pragma once

#include "checker/search/projections.h"

namespace mascon::checker {

struct Answers {
    Answers() = default;
    Answers(const Answers &) = delete;

    Atoms atoms;
    ProjectionSearch projections{atoms};
    // A check that ran out of memory may have left these tables half written.
    bool is_spoilt = false;
};

} // namespace mascon::checker
