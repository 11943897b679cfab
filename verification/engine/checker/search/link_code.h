// The sums of many links whose syndromes cancel outside a few components.
//
// The links' syndromes span a linear code, and these sums are its words on those components. Its
// parity checks are worked out once, so that a question takes only their few coordinates.
#pragma once

#include <map>

#include "checker/judging/rows.h"

namespace mascon::checker {

class LinkCode {
  public:
    LinkCode(Algebra &algebra, Rows links);

    // Whether every sum of the links is balanced. Nothing else may be asked if not.
    bool is_injective() const { return is_injective_; }
    // Spans every sum that is balanced in no component but those `reached`, which are in order.
    const Rows &within(const std::vector<ComponentId> &reached);

  private:
    // A bit for each coordinate, and from the word `tag_at_` on a bit for each link.
    using Bits = std::vector<uint64_t>;
    // Each row has a coordinate that no later one has.
    using Basis = std::vector<std::pair<size_t, Bits>>;

    static void reduce(const Basis &basis, Bits &bits);
    // False if no coordinate is left of the bits.
    bool insert(Basis &basis, Bits &bits) const;

    Algebra &algebra_;
    Rows links_;
    size_t tag_at_ = 0;
    bool is_injective_ = true;
    // Each coordinate of the component, reduced by the code.
    std::unordered_map<ComponentId, std::vector<Bits>> checks_;
    std::unordered_map<std::vector<ComponentId>, Rows, HashWords> known_;
};

} // namespace mascon::checker
