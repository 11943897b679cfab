// A partial schedule of a block: what it has done, what it may do next, and what is in its way.
#pragma once

#include <algorithm>

#include "search.h"

namespace mascon::gen {

constexpr int NEVER = 1 << 20;

struct Node {
    State state;
    std::array<int16_t, FIRST_CELL> owner; // the live value in each register and slot
    int first = 0;                         // the first operation that is not done
    uint64_t done = 0;                     // a bit for each from that one on
    int doubt = 0, trail = NONE;
    std::array<uint8_t, FIRST_SLOT> misfit{}; // of each live value in its register: see `misfit`

    bool has_done(int number) const {
        return number < first || (number - first < 64 && (done >> (number - first) & 1) != 0);
    }
    int place_of(int value) const {
        return value == NONE
                   ? NONE
                   : static_cast<int>(std::find(owner.begin(), owner.end(), value) - owner.begin());
    }
};

template <typename Iterator> int count_held(Iterator first, Iterator end) {
    return static_cast<int>(std::count_if(first, end, [](Words words) { return words != 0; }));
}

class Progress {
  public:
    Progress(Pipeline &pipeline, const Block &block);

    // The operation whose result must end in the place, and that result.
    int due(int place) const { return due_[place]; }
    Taint final_taint(int place) const { return final_[place]; }

    bool can_run(const Node &node, int number) const;
    bool dies(const Node &node, int value, int number) const;
    void apply(Node &node, const Instruction &instruction);
    // How likely it is that the value will cost a clear or a move in this register.
    int misfit(const Node &node, int number, int target);
    // Whether live values stand in the way of the next operation, which no clear can change.
    bool is_blocked(const Node &node);
    bool awaits_interrupts(const Node &node) const;
    bool outputs_are_home(const Node &node) const;
    // How much stands between a finished block and a spotless core.
    int left_over(const Node &node) const;
    // Where no operation can run, emptying the latches counts for more than anything else.
    int obstacles(const Node &node, const Instruction &last) const;

  private:
    // For each value, the registers in which it would block an operation during its life.
    void look_ahead();
    // Whether the value, or what is computed from it in place, is likely to block the way there.
    bool is_unfit(const Node &node, int value, int target);
    // Once nothing is left to take a fault in this value on into the state, whether the fault shows
    // depends on what it is multiplied by. So at most one product may then be left.
    bool strands_products(const Node &node, int value, int number) const;
    void note_misfit(Node &node, int place);

    Pipeline &pipeline_;
    const Block &block_;
    int count_;
    std::array<int, FIRST_CELL> due_;
    std::array<Taint, FIRST_CELL> final_{};
    std::vector<Registers> unfit_; // for each value
    std::vector<int> successor_;   // and what is computed from it in place
};

} // namespace mascon::gen
