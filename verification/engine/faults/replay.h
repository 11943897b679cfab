// Copies a recorded run into a new engine, without its probes and with each error given a value.
#pragma once

#include <unordered_map>

#include "core/engine.h"

namespace mascon::faults {

class Replay {
  public:
    // Copies the true run, in which all the errors are zero.
    Replay(const Recording &run, const std::vector<Bit> &all_errors);

    Engine &engine() { return engine_; }
    // What a bit of the recorded run is in the copy of the true run.
    Bit true_bit(Bit bit) const { return copies_.at(bit >> 1) ^ (bit & 1); }
    // Adds a faulty run, in which each of the `errors` is the true value of the same one of the
    // `values`. Gives the bit that says whether any of the `outputs` then differs.
    Bit detects(const std::vector<Bit> &errors, const std::vector<Bit> &values,
                const std::vector<Bit> &outputs);

  private:
    Bit copy_of_gate(const Node &gate, const std::vector<Bit> &copies);
    void copy_sharing(uint32_t secret, const Sharing &sharing);

    const Recording &run_;
    Engine engine_;
    std::vector<Bit> copies_; // by node
};

} // namespace mascon::faults
