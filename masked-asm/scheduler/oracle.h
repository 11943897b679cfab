// Says whether one probe may see some values together. mascon_gen/taint.py describes taints.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <tuple>
#include <vector>

namespace mascon::gen {

using Taint = uint16_t;                   // 0 is public
using Source = std::tuple<int, int, int>; // lane, offset, wire
constexpr int ANYWHERE = -1;
constexpr int RELATED = 4;

constexpr uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

// How much of each word one probe sees. As a rule, two shares are kept apart in whole words, so
// that their rotation is only a second defence, and more shares bit by bit.
enum class Width : uint8_t { USUAL, ONE_BIT, WHOLE };

class Oracle {
  public:
    // Whether a probe may see these wires of one bit slice.
    using SliceRule = std::function<bool(const std::vector<int> &)>;

    Oracle(SliceRule rule, bool always_wide) : rule_(std::move(rule)), always_wide_(always_wide) {}

    Taint add(std::vector<Source> sources);
    bool allows(Taint a, Taint b, Width width = Width::USUAL) {
        return a == 0 || b == 0 || allows(a, b, 0, 0, width);
    }
    bool allows(Taint a, Taint b, Taint c, Taint d, Width width);
    bool is_always_wide() const { return always_wide_; }

  private:
    bool decide(std::vector<Source> seen, bool wide);

    struct Answer {
        uint64_t question = 0;
        bool allowed = true;
    };

    SliceRule rule_;
    bool always_wide_;
    std::vector<std::vector<Source>> taints_{{}};
    std::vector<Answer> recent_ = std::vector<Answer>(1 << 16);
    std::map<std::vector<int>, bool> slices_;
};

} // namespace mascon::gen
