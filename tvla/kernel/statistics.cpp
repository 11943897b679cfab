#include "statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "loops.h"

namespace mascon {
namespace {

using std::size_t;

// A difference this small beside its terms is rounding error.
constexpr double rounding = 1e-12;

double variance(Estimate estimate) {
    const double value = estimate.square - estimate.mean * estimate.mean;
    return value > rounding * estimate.square ? value : 0;
}

struct Pair {
    double ab, aab, abb, aabb;
};

// The sums of pair (i, j), which has index `pair`, after a becomes a - u and b becomes b - v.
inline Pair moved(const PairSums &sums, size_t i, size_t j, size_t pair, double u, double v) {
    const double *at = sums.pairs + pair;
    const size_t size = pair_count(sums.width);
    const Pair old = {at[ab * size], at[aab * size], at[abb * size], at[aabb * size]};

    const double a = sums.first[i] - u * sums.count;
    const double aa = sums.second[i] - u * (sums.first[i] + a);
    Pair half{}; // only a has moved
    half.ab = old.ab - u * sums.first[j];
    half.abb = old.abb - u * sums.second[j];
    half.aab = old.aab - u * (old.ab + half.ab);
    half.aabb = old.aabb - u * (old.abb + half.abb);

    Pair both{};
    both.ab = half.ab - v * a;
    both.aab = half.aab - v * aa;
    both.abb = half.abb - v * (half.ab + both.ab);
    both.aabb = half.aabb - v * (half.aab + both.aab);
    return both;
}

std::vector<double> means(const PairSums &sums) {
    std::vector<double> result(sums.width);
    for (size_t i = 0; i < sums.width; ++i)
        result[i] = sums.first[i] / sums.count;
    return result;
}

} // namespace

Welch::Welch(double count0, double count1)
    : inverse_freedom0_(1 / (count0 - 1)), inverse_freedom1_(1 / (count1 - 1)),
      inverse_freedom_(1 / (count0 + count1 - 2)) {}

double Welch::operator()(Estimate group0, Estimate group1, double offset) {
    const double error0 = variance(group0) * inverse_freedom0_;
    const double error1 = variance(group1) * inverse_freedom1_;
    const double error = error0 + error1;
    const double difference = offset + (group0.mean - group1.mean);
    if (error == 0) {
        // Constant in both groups: either the same constant, or a certain difference.
        if (std::abs(difference) <= rounding * (std::abs(group0.mean) + std::abs(group1.mean)))
            return 0;
        return std::copysign(std::numeric_limits<double>::infinity(), difference);
    }
    const double share = error0 / error;
    inverse_freedom_ =
        std::max(inverse_freedom_,
                 share * share * inverse_freedom0_ + (1 - share) * (1 - share) * inverse_freedom1_);
    return difference / std::sqrt(error);
}

void pool_groups(const FirstSums &group0, const FirstSums &group1, size_t width, double *mean,
                 double *spread, double *within) {
    const FirstSums &a = group0.count > 0 ? group0 : group1;
    const FirstSums &b = group0.count > 0 ? group1 : group0;
    const double weight_a = 1 / a.count, weight_b = b.count > 0 ? 1 / b.count : 0;
    const double weight = 1 / (a.count + b.count), share_b = b.count * weight;
    for (size_t i = 0; i < width; ++i) {
        const double rest_a = a.first[i] * weight_a, rest_b = b.first[i] * weight_b;
        const double gap = (b.pivot[i] - a.pivot[i]) + (rest_b - rest_a);
        const double squares =
            (a.second[i] - a.first[i] * rest_a) + (b.second[i] - b.first[i] * rest_b);
        within[i] = std::max(squares, 0.0);
        mean[i] = a.pivot[i] + rest_a + gap * share_b;
        spread[i] = std::sqrt((within[i] + gap * gap * a.count * share_b) * weight);
    }
}

double first_order_t(const FirstSums &group0, const FirstSums &group1, size_t width, double *t) {
    Welch welch(group0.count, group1.count);
    const double weight0 = 1 / group0.count, weight1 = 1 / group1.count;
    // The pivots are subtracted apart from the small rest, so that no offset costs accuracy.
    for (size_t i = 0; i < width; ++i)
        t[i] = welch({group0.first[i] * weight0, group0.second[i] * weight0},
                     {group1.first[i] * weight1, group1.second[i] * weight1},
                     group0.pivot[i] - group1.pivot[i]);
    return welch.freedom();
}

void move_pairs(const PairSums &sums, const double *step) {
    const size_t size = pair_count(sums.width);
    size_t pair = 0;
    for (size_t i = 0; i < sums.width; ++i)
        for (size_t j = i + 1; j < sums.width; ++j, ++pair) {
            const Pair value = moved(sums, i, j, pair, step[i], step[j]);
            sums.pairs[ab * size + pair] = value.ab;
            sums.pairs[aab * size + pair] = value.aab;
            sums.pairs[abb * size + pair] = value.abb;
            sums.pairs[aabb * size + pair] = value.aabb;
        }
}

double pair_t(const PairSums &group0, const PairSums &group1, double *t) {
    const std::vector<double> mean0 = means(group0), mean1 = means(group1);
    const double weight0 = 1 / group0.count, weight1 = 1 / group1.count;
    Welch welch(group0.count, group1.count);
    size_t pair = 0;
    for (size_t i = 0; i < group0.width; ++i)
        for (size_t j = i + 1; j < group0.width; ++j, ++pair) {
            const Pair pair0 = moved(group0, i, j, pair, mean0[i], mean0[j]);
            const Pair pair1 = moved(group1, i, j, pair, mean1[i], mean1[j]);
            t[pair] = welch({pair0.ab * weight0, pair0.aabb * weight0},
                            {pair1.ab * weight1, pair1.aabb * weight1});
        }
    return welch.freedom();
}

} // namespace mascon
