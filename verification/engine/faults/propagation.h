// Follows a fault through a recorded run, as polynomials.
//
// The run has been recorded with a public bit, an error, added to every bit that a fault can hit.
// With all errors zero it is the true run. One fault leaves its own errors free and the others
// zero.
#pragma once

#include <optional>
#include <unordered_map>

#include "core/engine.h"
#include "faults/normal_form.h"

namespace mascon::faults {

// The variables below this are the errors of the fault in hand, in the order that they were given.
constexpr Variable FIRST_LEAF = 1 << 12;

class Propagation {
  public:
    // Inputs are the leaves of the polynomials, and so is every gate older than `start`. An
    // identity that holds for all values of those gates holds for the values that they can take.
    Propagation(const Recording &run, const std::vector<Bit> &all_errors, Bit start);

    // For each of the `bits`, its value under the fault XOR its true value. May throw TooComplex.
    std::vector<NormalForm> differences(const std::vector<Bit> &errors,
                                        const std::vector<Bit> &bits);
    Bit leaf(Variable variable) const { return leaves_.at(variable - FIRST_LEAF); }

  private:
    bool is_gate(uint32_t node) const;
    NormalForm new_leaf(uint32_t node);
    void expand(uint32_t node);
    NormalForm true_value(Bit bit);
    NormalForm difference_of_gate(const Node &gate, const NormalForm &left,
                                  const NormalForm &right);

    const Recording &run_;
    uint32_t start_;
    std::vector<std::optional<NormalForm>> true_values_; // by node, as far as they were needed
    std::vector<Bit> leaves_;
};

} // namespace mascon::faults
