// Turns "whether this fault is detected depends on no secret" into a probe for the checker.
// docs/sifa.md gives the argument.
#pragma once

#include "faults/propagation.h"
#include "faults/replay.h"

namespace mascon::faults {

class Detection {
  public:
    // A fault is detected if it changes one of the `outputs`, which are unshared values.
    Detection(const Recording &run, const std::vector<Bit> &all_errors, std::vector<Bit> outputs,
              Bit start);

    // Holds the true run, and one probe for each fault that has been added.
    Engine &engine() { return replay_.engine(); }

    // Both give false if the fault's effect is too complex to write down.
    // Each error is the true value of the same one of the `values`.
    bool add_known(const std::vector<Bit> &errors, const std::vector<Bit> &values,
                   const Site &site);
    // The errors are any function of public values and of the `causes`.
    bool add_unknown(const std::vector<Bit> &errors, const std::vector<Bit> &causes,
                     const Site &site);

  private:
    Bit bit_of(const NormalForm &polynomial, const std::vector<Bit> &errors);
    std::vector<Bit> coefficient_bits(const std::vector<NormalForm> &polynomials);

    Propagation propagation_;
    Replay replay_;
    std::vector<Bit> outputs_;
};

} // namespace mascon::faults
