// Runs the loops with the best instruction set, on several threads.
// No two threads add to one sum, so the result does not depend on their number.
#pragma once

#include <string>
#include <vector>

#include "loops.h"

namespace mascon {

// The instruction sets that this processor has, best first.
std::vector<std::string> instruction_sets();

class Runner {
  public:
    Runner(const std::string &instruction_set, std::size_t threads);

    void add_powers(const Batch &, const double *pivot, double *sums, std::size_t powers,
                    const Survey &) const;
    void add_kinds(const Batch &, const Kinds &, std::size_t powers, const Survey &) const;
    void add_pairs(const Batch &, const double *pivot, double *sums) const;
    void add_histogram(const Batch &, const double *scale, std::int64_t *bins) const;

  private:
    std::size_t parts_for(std::size_t operations, std::size_t most) const;

    const Loops *loops_ = nullptr;
    std::size_t threads_;
};

} // namespace mascon
