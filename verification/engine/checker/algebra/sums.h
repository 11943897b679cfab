// Sparse vectors over GF(2), and Gaussian elimination on them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <unordered_map>
#include <vector>

#include "checker/deadline.h"
#include "core/id_table.h"

namespace mascon::checker {

// The coordinates that are 1, in ascending order.
using Sum = std::vector<uint64_t>;

inline Sum add(const Sum &a, const Sum &b) {
    Sum sum(a.size() + b.size());
    sum.erase(std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), sum.begin()),
              sum.end());
    return sum;
}

// Sort, and cancel equal coordinates in pairs.
inline Sum collect(Sum terms) {
    std::sort(terms.begin(), terms.end());
    size_t kept = 0;
    for (const uint64_t term : terms) {
        if (kept != 0 && terms[kept - 1] == term)
            --kept;
        else
            terms[kept++] = term;
    }
    terms.resize(kept);
    return terms;
}

template <typename Item> void sort_and_thin(std::vector<Item> &items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

inline bool has(const Sum &sum, uint64_t term) {
    return std::binary_search(sum.begin(), sum.end(), term);
}

struct HashWords {
    template <typename Word> size_t operator()(const std::vector<Word> &words) const {
        return hash_words(words.data(), words.size());
    }
};

// Independent vectors. Each has a tag, which takes part in every addition.
class Echelon {
  public:
    // Clear the vector's leading coordinates. It ends empty if it lies in the span.
    void reduce(Sum &vector, Sum &tag) const {
        while (!vector.empty()) {
            const auto found = rows_.find(vector.back());
            if (found == rows_.end())
                return;
            Deadline::tick();
            vector = add(vector, found->second.first);
            tag = add(tag, found->second.second);
        }
    }

    // False if the vector lies in the span; `tag` is then that of the sum that vanishes.
    bool insert(Sum vector, Sum &tag) {
        reduce(vector, tag);
        if (vector.empty())
            return false;
        const uint64_t lead = vector.back();
        rows_.emplace(lead, std::pair(std::move(vector), tag));
        return true;
    }

    bool insert(Sum vector) {
        Sum tag;
        return insert(std::move(vector), tag);
    }

    // Takes back the latest insertions, by the leading coordinates that they had once reduced.
    void erase(uint64_t lead) { rows_.erase(lead); }

    size_t rank() const { return rows_.size(); }

    Sum leads() const {
        Sum found;
        for (const auto &row : rows_)
            found.push_back(row.first);
        return collect(std::move(found));
    }

    // The reduced basis, which depends on the span alone.
    std::vector<Sum> basis() const {
        std::vector<Sum> rows;
        for (const auto &row : rows_)
            rows.push_back(row.second.first);
        std::sort(rows.begin(), rows.end(),
                  [](const Sum &a, const Sum &b) { return a.back() < b.back(); });
        for (size_t i = 0; i < rows.size(); ++i, Deadline::tick())
            for (size_t j = 0; j < i; ++j)
                if (has(rows[i], rows[j].back()))
                    rows[i] = add(rows[i], rows[j]);
        return rows;
    }

  private:
    std::unordered_map<uint64_t, std::pair<Sum, Sum>> rows_;
};

} // namespace mascon::checker
