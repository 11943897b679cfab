#include "faults/conditions.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "faults/propagation.h"

namespace mascon::faults {
namespace {

// Equations that are joined by the errors that they share. In Ascon's S-box that is a bit slice.
struct Block {
    std::set<Variable> errors;
    std::vector<NormalForm> equations;
};

bool meet(const std::set<Variable> &a, const std::set<Variable> &b) {
    return std::any_of(a.begin(), a.end(), [&](Variable error) { return b.count(error) != 0; });
}

std::vector<Block> blocks_of(const std::vector<NormalForm> &equations) {
    std::vector<Block> blocks;
    for (const NormalForm &equation : equations) {
        Block joined{errors_in({equation}), {equation}};
        const auto others =
            std::stable_partition(blocks.begin(), blocks.end(), [&](const Block &block) {
                return !meet(block.errors, joined.errors);
            });
        for (auto block = others; block != blocks.end(); ++block) {
            joined.errors.merge(block->errors);
            std::move(block->equations.begin(), block->equations.end(),
                      std::back_inserter(joined.equations));
        }
        blocks.erase(others, blocks.end());
        blocks.push_back(std::move(joined));
    }
    return blocks;
}

// The normal form of the OR holds no variable on which the OR does not really depend.
NormalForm any_of(std::vector<NormalForm> equations) {
    // The short ones go first, since they keep the product small.
    std::stable_sort(equations.begin(), equations.end(),
                     [](const NormalForm &a, const NormalForm &b) { return a.size() < b.size(); });
    NormalForm none{Monomial()};
    for (const NormalForm &equation : equations)
        none = product_of(none, complement_of(equation));
    return complement_of(none);
}

std::vector<NormalForm> simplified(const std::vector<NormalForm> &equations) {
    if (coefficients_of(equations).empty())
        return equations;
    try {
        return {any_of(equations)};
    } catch (const TooComplex &) {
        // The equations say the same, but more of the program's values remain in them.
        return equations;
    }
}

} // namespace

std::vector<NormalForm> conditions_of(const std::vector<NormalForm> &differences) {
    std::vector<NormalForm> conditions;
    for (const Block &block : blocks_of(reduced(differences)))
        for (NormalForm &condition : simplified(block.equations))
            conditions.push_back(std::move(condition));
    return conditions;
}

std::set<Variable> errors_in(const std::vector<NormalForm> &polynomials) {
    std::set<Variable> errors;
    for (const NormalForm &polynomial : polynomials)
        for (const Monomial &monomial : polynomial)
            errors.insert(monomial.begin(),
                          std::lower_bound(monomial.begin(), monomial.end(), FIRST_LEAF));
    return errors;
}

std::set<NormalForm> coefficients_of(const std::vector<NormalForm> &polynomials) {
    std::set<NormalForm> coefficients;
    for (const NormalForm &polynomial : polynomials) {
        std::map<Monomial, NormalForm> by_errors;
        for (const Monomial &monomial : polynomial) {
            const auto leaves = std::lower_bound(monomial.begin(), monomial.end(), FIRST_LEAF);
            if (leaves != monomial.end())
                by_errors[Monomial(monomial.begin(), leaves)].emplace_back(leaves, monomial.end());
        }
        for (auto &[errors, coefficient] : by_errors)
            coefficients.insert(std::move(coefficient));
    }
    return coefficients;
}

} // namespace mascon::faults
