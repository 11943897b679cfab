// The bits that have steered the run. The proof covers only the way that they took, so from then
// on each is the constant that it was, and the control logic that it reached is known again.
#pragma once

#include <vector>

#include "core/engine.h"

namespace mascon::netlist {

class DecidedBits {
  public:
    explicit DecidedBits(Engine &engine) : engine_(engine) {}

    void add(Bit bit) {
        if (bit >> 1 >= is_decided_.size())
            is_decided_.resize((bit >> 1) + 1);
        is_decided_[bit >> 1] = true;
    }

    Bit resolve(Bit bit) const {
        if (bit >> 1 >= is_decided_.size() || !is_decided_[bit >> 1])
            return bit;
        return engine_.value(bit) ? ONE : ZERO;
    }

    // The same bits, built again with the constants in the gates from node `first` on.
    std::vector<Bit> simplify(std::vector<Bit> bits, size_t first);

  private:
    Engine &engine_;
    std::vector<bool> is_decided_; // by node
};

} // namespace mascon::netlist
