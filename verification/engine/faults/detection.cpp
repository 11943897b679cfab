#include "faults/detection.h"

#include "faults/conditions.h"

namespace mascon::faults {

Detection::Detection(const Recording &run, const std::vector<Bit> &all_errors,
                     std::vector<Bit> outputs, Bit start)
    : propagation_(run, all_errors, start), replay_(run, all_errors), outputs_(std::move(outputs)) {
}

// `errors` are the values of the error variables, as bits of the recorded run.
Bit Detection::bit_of(const NormalForm &polynomial, const std::vector<Bit> &errors) {
    Bit sum = ZERO;
    for (const Monomial &monomial : polynomial) {
        Bit product = ONE;
        for (const Variable variable : monomial) {
            const Bit factor =
                variable < FIRST_LEAF ? errors.at(variable) : propagation_.leaf(variable);
            product = engine().bit_and(product, replay_.true_bit(factor));
        }
        sum = engine().bit_xor(sum, product);
    }
    return sum;
}

std::vector<Bit> Detection::coefficient_bits(const std::vector<NormalForm> &polynomials) {
    std::vector<Bit> bits;
    for (const NormalForm &coefficient : coefficients_of(polynomials))
        bits.push_back(bit_of(coefficient, {}));
    return bits;
}

bool Detection::add_known(const std::vector<Bit> &errors, const std::vector<Bit> &values,
                          const Site &site) {
    std::vector<NormalForm> conditions;
    try {
        conditions = conditions_of(propagation_.differences(errors, outputs_));
    } catch (const TooComplex &) {
        return false;
    }
    std::vector<Bit> seen = coefficient_bits(conditions);
    if (seen.empty()) {
        // The fault is missed exactly if one word is zero, which is what a zero flag shows.
        for (const NormalForm &condition : conditions)
            seen.push_back(bit_of(condition, values));
        engine().observe_zero_flag({}, seen, site);
        return true;
    }
    for (const Variable error : errors_in(conditions))
        seen.push_back(replay_.true_bit(values.at(error)));
    engine().observe(seen, site);
    return true;
}

bool Detection::add_unknown(const std::vector<Bit> &errors, const std::vector<Bit> &causes,
                            const Site &site) {
    std::vector<NormalForm> conditions;
    try {
        conditions = conditions_of(propagation_.differences(errors, outputs_));
        if (conditions.empty())
            return true;
        // An earlier error may have changed a later cause, which is then fixed by its true value,
        // the earlier errors and the coefficients of its difference.
        for (NormalForm &difference : propagation_.differences(errors, causes))
            conditions.push_back(std::move(difference));
    } catch (const TooComplex &) {
        return false;
    }
    std::vector<Bit> seen = coefficient_bits(conditions);
    for (const Bit cause : causes)
        seen.push_back(replay_.true_bit(cause));
    engine().observe(seen, site);
    return true;
}

} // namespace mascon::faults
