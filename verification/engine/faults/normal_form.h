// Boolean polynomials in algebraic normal form, in which equal functions are written alike.
#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <vector>

namespace mascon::faults {

using Variable = char16_t;
// A product of variables, in ascending order. A string holds a short one without an allocation.
using Monomial = std::u16string;
// A sum of monomials, in ascending order. The empty sum is 0, and the empty product is 1.
using NormalForm = std::vector<Monomial>;

constexpr size_t MAX_VARIABLES = 1 << 16;

// A polynomial has outgrown the limit, so the fault that needed it stays undecided.
struct TooComplex : std::exception {};

NormalForm sum_of(const NormalForm &a, const NormalForm &b);
NormalForm product_of(const NormalForm &a, const NormalForm &b);
NormalForm complement_of(const NormalForm &a);

// Polynomials that are all zero exactly where the given ones are. They are in reduced echelon
// form, which undoes any invertible linear mixing of polynomials that share no monomial.
std::vector<NormalForm> reduced(const std::vector<NormalForm> &equations);

} // namespace mascon::faults
