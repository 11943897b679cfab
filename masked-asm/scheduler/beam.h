// Partial schedules are grouped by the operations done and the cycles spent. Each group keeps its
// most promising few, so that one which has paid for a clear early can still win.
#pragma once

#include <deque>
#include <utility>

#include "progress.h"

namespace mascon::gen {

struct Move {
    uint64_t rank;
    const Node *parent;
    Instruction instruction;
    int doubt;
    bool is_judged = false; // whether it blocks the next operation
};
using Groups = std::map<int, std::vector<Move>>; // by cycles

class Beam {
  public:
    Beam(Pipeline &pipeline, const Block &block, const Settings &settings)
        : pipeline_(pipeline), block_(block), settings_(settings), progress_(pipeline, block),
          count_(static_cast<int>(block.operations.size())) {}

    std::vector<Code> run(const State &start);

  private:
    // search.cpp ranks the moves, and keeps the best.

    bool is_affordable(int cycles) const;
    // The next pass of a loop may not mind what such an end leaves behind.
    bool is_early_end() const;
    Code code_of(const Node &node) const;
    // Equal for schedules that differ only in the names of their registers.
    uint64_t signature(const Node &node) const;
    void select(std::vector<Move> &moves, std::deque<Node> &nodes);
    // What the instruction leaves for later ones to avoid.
    int residue(const Node &node, const Instruction &instruction);
    // `cycles` are those beyond what the instruction takes wherever it stands.
    bool offer(Groups &groups, const Node &node, const Instruction &instruction, int cycles,
               int doubt, int misfit_change = 0);

    // moves.cpp offers those that can follow a node.

    void expand(const Node &node);
    // Offer to move each live value to another register.
    void step_aside(const Node &node);
    void operate(const Node &node);
    // Offer one form of an operation, with each place that its result could take.
    void place(const Node &node, int number, const std::array<int, 3> &form);
    // Bring the outputs home, and offer to wipe stale slots.
    void finish(const Node &node);
    // One that the block keeps public is best, since a latch may follow it.
    int public_register(const Node &node) const;
    void clear(const Node &node);
    bool offer_clear(const Node &node, const Instruction &instruction);
    void clear_memory(const Node &node, Instruction instruction);
    void clear_register(const Node &node, Instruction instruction);
    void clear_two_registers(const Node &node, Instruction instruction);

    Pipeline &pipeline_;
    const Block &block_;
    Settings settings_;
    Progress progress_;
    int count_, level_ = 0, cycles_ = 0, first_cycles_ = 0;
    Groups now_, next_;
    std::deque<std::pair<int, Instruction>> trails_;
    uint32_t offers_ = 0;
    // Of the node that is being expanded:
    std::vector<int> free_, dying_;
    std::vector<Instruction> blocked_stores_;
    int stale_ = 0, misfits_ = 0;
};

} // namespace mascon::gen
