// Which labelled bits are public all the same, because they come from joined releases alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "machine/word.h"

namespace mascon::machine {

// It goes by the gates, so it may take a public bit for a share, but never the other way round.
class Released {
  public:
    explicit Released(const Engine &engine) : engine_(engine) {}

    // Takes note of the releases that the engine has recorded since the last call.
    void catch_up();
    // `sum` has just been computed as the XOR of `a` and `b`.
    void follow_sum(const Word &a, const Word &b, const Word &sum);
    bool is_public(Bit bit);

  private:
    // The XOR of some shares of one release, each a bit of `shares`, and of public bits.
    struct Partial {
        size_t release;
        uint32_t shares;
        uint32_t all_shares;
    };

    void record(Bit bit, Partial partial);

    const Engine &engine_;
    size_t next_event_ = 0;
    std::unordered_map<uint32_t, Partial> partials_; // by node
    std::vector<bool> is_public_;                    // by node
};

} // namespace mascon::machine
