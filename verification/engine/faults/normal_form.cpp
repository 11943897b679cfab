#include "faults/normal_form.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>

namespace mascon::faults {
namespace {

constexpr size_t MAX_MONOMIALS = 1 << 12;
constexpr size_t MAX_PAIRS = 1 << 18;
constexpr size_t WORD_BITS = 64;

// One bit for each monomial of a system of equations.
using Incidence = std::vector<uint64_t>;

bool has(const Incidence &row, size_t column) {
    return (row[column / WORD_BITS] >> column % WORD_BITS & 1) != 0;
}

// Gauss-Jordan elimination. Rows that become zero are dropped.
void eliminate(std::vector<Incidence> &rows, size_t columns) {
    size_t rank = 0;
    for (size_t column = 0; column < columns && rank < rows.size(); ++column) {
        size_t pivot = rank;
        while (pivot < rows.size() && !has(rows[pivot], column))
            ++pivot;
        if (pivot == rows.size())
            continue;
        std::swap(rows[rank], rows[pivot]);
        for (size_t other = 0; other < rows.size(); ++other)
            if (other != rank && has(rows[other], column))
                for (size_t word = column / WORD_BITS; word < rows[rank].size(); ++word)
                    rows[other][word] ^= rows[rank][word];
        ++rank;
    }
    rows.resize(rank);
}

} // namespace

NormalForm sum_of(const NormalForm &a, const NormalForm &b) {
    NormalForm sum;
    sum.reserve(a.size() + b.size());
    std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(sum));
    if (sum.size() > MAX_MONOMIALS)
        throw TooComplex();
    return sum;
}

NormalForm product_of(const NormalForm &a, const NormalForm &b) {
    if (a.size() * b.size() > MAX_PAIRS)
        throw TooComplex();
    std::vector<Monomial> terms;
    terms.reserve(a.size() * b.size());
    for (const Monomial &left : a)
        for (const Monomial &right : b)
            std::set_union(left.begin(), left.end(), right.begin(), right.end(),
                           std::back_inserter(terms.emplace_back()));
    std::sort(terms.begin(), terms.end());

    NormalForm product;
    for (Monomial &term : terms) {
        if (!product.empty() && product.back() == term)
            product.pop_back();
        else
            product.push_back(std::move(term));
    }
    if (product.size() > MAX_MONOMIALS)
        throw TooComplex();
    return product;
}

NormalForm complement_of(const NormalForm &a) {
    return sum_of(a, {Monomial()});
}

std::vector<NormalForm> reduced(const std::vector<NormalForm> &equations) {
    std::map<Monomial, size_t> column_of;
    for (const NormalForm &equation : equations)
        for (const Monomial &monomial : equation)
            column_of.emplace(monomial, 0);
    std::vector<Monomial> monomials;
    for (auto &[monomial, column] : column_of) {
        column = monomials.size();
        monomials.push_back(monomial);
    }

    std::vector<Incidence> rows;
    for (const NormalForm &equation : equations) {
        Incidence &row = rows.emplace_back(monomials.size() / WORD_BITS + 1);
        for (const Monomial &monomial : equation) {
            const size_t column = column_of.at(monomial);
            row[column / WORD_BITS] |= uint64_t{1} << column % WORD_BITS;
        }
    }
    eliminate(rows, monomials.size());

    std::vector<NormalForm> result;
    for (const Incidence &row : rows) {
        NormalForm &equation = result.emplace_back();
        for (size_t column = 0; column < monomials.size(); ++column)
            if (has(row, column))
                equation.push_back(monomials[column]);
    }
    return result;
}

} // namespace mascon::faults
