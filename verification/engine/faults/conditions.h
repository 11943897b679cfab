// The condition under which a fault has no effect, in as few of the program's values as possible.
#pragma once

#include <set>

#include "faults/normal_form.h"

namespace mascon::faults {

// Polynomials that are all zero exactly where the `differences` of the outputs are. A fault that
// is followed by a bijection changes the outputs in a way that depends on the secrets, although
// whether it changes them does not. Here those secrets cancel.
std::vector<NormalForm> conditions_of(const std::vector<NormalForm> &differences);

// The errors that occur in these polynomials.
std::set<Variable> errors_in(const std::vector<NormalForm> &polynomials);

// Read as polynomials in the errors alone, these have coefficients that are functions of the
// leaves. Gives those that are not constant. With the errors, they fix the polynomials' values.
std::set<NormalForm> coefficients_of(const std::vector<NormalForm> &polynomials);

} // namespace mascon::faults
