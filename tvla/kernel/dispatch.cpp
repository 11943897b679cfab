#include "dispatch.h"

#include <algorithm>
#include <future>
#include <stdexcept>
#include <utility>

namespace mascon {
namespace {

using std::size_t;

constexpr size_t operations_a_thread = size_t{1} << 21; // fewer do not repay starting one
constexpr size_t column_step = 32;                      // the widest tile of the loops

std::vector<std::pair<std::string, const Loops *>> supported() {
    std::vector<std::pair<std::string, const Loops *>> sets;
#ifdef MASCON_X86
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        if (__builtin_cpu_supports("avx512f"))
            sets.emplace_back("avx512", &avx512_loops);
        sets.emplace_back("avx2", &avx2_loops);
    }
#endif
    sets.emplace_back("portable", &portable_loops);
    return sets;
}

template <class Job> void in_parallel(size_t parts, const Job &job) {
    std::vector<std::future<void>> others;
    others.reserve(parts);
    for (size_t part = 1; part < parts; ++part)
        others.push_back(std::async(std::launch::async | std::launch::deferred, job, part));
    job(0);
    for (auto &other : others)
        other.get();
}

Range columns_of(size_t part, size_t parts, size_t width) {
    const auto edge = [&](size_t index) {
        return index == parts ? width : width * index / parts / column_step * column_step;
    };
    return {edge(part), edge(part + 1)};
}

} // namespace

std::vector<std::string> instruction_sets() {
    std::vector<std::string> names;
    for (const auto &set : supported())
        names.push_back(set.first);
    return names;
}

Runner::Runner(const std::string &instruction_set, size_t threads) : threads_(threads) {
    for (const auto &[name, loops] : supported())
        if (name == instruction_set)
            loops_ = loops;
    if (loops_ == nullptr)
        throw std::invalid_argument("this processor has no instruction set " + instruction_set);
}

size_t Runner::parts_for(size_t operations, size_t most) const {
    return std::max<size_t>(1, std::min({threads_, operations / operations_a_thread, most}));
}

void Runner::add_powers(const Batch &batch, const double *pivot, double *sums, size_t powers,
                        const Survey &survey) const {
    const size_t parts = parts_for(batch.count * batch.width * powers, batch.width / column_step);
    in_parallel(parts, [&](size_t part) {
        loops_->add_powers(batch, columns_of(part, parts, batch.width), pivot, sums, powers,
                           survey);
    });
}

void Runner::add_kinds(const Batch &batch, const Kinds &kinds, size_t powers,
                       const Survey &survey) const {
    const size_t parts = parts_for(batch.count * batch.width * powers, batch.width / column_step);
    in_parallel(parts, [&](size_t part) {
        loops_->add_kinds(batch, columns_of(part, parts, batch.width), kinds, powers, survey);
    });
}

void Runner::add_pairs(const Batch &batch, const double *pivot, double *sums) const {
    const size_t parts =
        parts_for(batch.count * pair_count(batch.width), batch.width / column_step);
    in_parallel(parts, [&](size_t part) {
        std::vector<double> scratch(pair_scratch_size(batch.width));
        loops_->add_pairs(batch, part, parts, pivot, sums, scratch.data());
    });
}

void Runner::add_histogram(const Batch &batch, const double *scale, std::int64_t *bins) const {
    const size_t parts =
        parts_for(batch.count * batch.width * max_lanes, batch.width / column_step);
    in_parallel(parts, [&](size_t part) {
        loops_->add_histogram(batch, columns_of(part, parts, batch.width), scale, bins);
    });
}

} // namespace mascon
