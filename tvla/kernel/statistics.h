// From sums to Welch's t.
#pragma once

#include <cstddef>

namespace mascon {

// The mean and the mean square of some quantity over a group.
struct Estimate {
    double mean, square;
};

// Gives t for one quantity after another, and remembers the fewest degrees of freedom.
class Welch {
  public:
    Welch(double count0, double count1);

    // `offset` is added to the difference of the means.
    double operator()(Estimate group0, Estimate group1, double offset = 0);
    double freedom() const { return 1 / inverse_freedom_; }

  private:
    // Of each group, and of the test. Divisions would take most of the time.
    double inverse_freedom0_, inverse_freedom1_, inverse_freedom_;
};

// One group's sums of each sample and of its square, about its pivot.
struct FirstSums {
    double count;
    const double *pivot, *first, *second;
};

// Of both groups together: each sample's mean and standard deviation, and its sum of squares
// about each group's own mean. One of the groups may be empty.
void pool_groups(const FirstSums &group0, const FirstSums &group1, std::size_t width, double *mean,
                 double *spread, double *within);

// Writes t of each sample, and returns the fewest degrees of freedom.
double first_order_t(const FirstSums &group0, const FirstSums &group1, std::size_t width,
                     double *t);

// One group's sums about its pivot.
struct PairSums {
    double count;
    std::size_t width;
    const double *first, *second; // of each sample, and of its square
    double *pairs;                // [PairSum][pair]
};

// Rewrites the sums of the pairs for a pivot that moves by `step`.
void move_pairs(const PairSums &, const double *step);

// Writes t of each pair's centred product, and returns the fewest degrees of freedom.
double pair_t(const PairSums &group0, const PairSums &group1, double *t);

} // namespace mascon
