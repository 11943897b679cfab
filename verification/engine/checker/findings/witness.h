// Confirms a leak on the recorded gates themselves, without the algebra and without any cut.
#pragma once

#include "checker/algebra/sums.h"
#include "checker/frames/timeline.h"

namespace mascon::checker {

struct Search {
    Sum found; // empty if there is no witness
    Witness witness;
    std::string ruled_out; // if there is none: what was tried, and the bias that would have shown
};

// A hasty search takes the fewest samples, and so finds only strong leaks.
enum class Pace : uint8_t { THOROUGH, HASTY };

// Each candidate lists indices of `nodes`. Finds the first whose XOR shows a secret.
Search find_witness(const Timeline &timeline, const std::vector<NodeId> &nodes,
                    const std::vector<Sum> &candidates, Pace pace = Pace::THOROUGH);

} // namespace mascon::checker
