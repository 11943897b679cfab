// Orders a block and chooses its registers so that shares never meet, by beam search.
#pragma once

#include "pipeline.h"

namespace mascon::gen {

struct Value {
    std::vector<int> users; // of an output, the last is past the block's end
    int start = NONE;       // where an input is
    int end = NONE;         // where an output must be
    int home = NONE;        // the end of what is computed from it in place
    int until = 0;          // the last operation that needs it, or that successor
    bool on_stack = false;
    Taint taint = 0;
    int move = 0; // the step that copies it
    // The users that take it on into the state, and those that feed a product, with its number.
    std::vector<int> carriers;
    std::vector<std::pair<int, int>> products;
};

struct Operation {
    std::vector<std::array<int, 3>> forms; // a step, and the values of its first and second source
    std::vector<int> arguments, needs;
    int result = NONE, cell = NONE;
    bool in_place = false;
};

// An instruction that only keeps shares apart.
struct Clear {
    int step;
    int registers_written;
    bool reads_register;
};

struct Block {
    std::vector<Value> values;
    std::vector<Operation> operations;
    std::vector<Clear> clears;
    std::vector<int> slots; // that a spill may take, the homes of inputs and outputs first
    int registers = 0;
    Registers followed = 0; // the registers that a latch may follow at the end
    std::vector<int> cleared_by_return;
    bool repeats = false;
};

struct Settings {
    int beam, window, spread, reserve, seed, load_credit;
};

using Code = std::vector<Instruction>;

// Schedules that end with every output in its place, the fastest first. The last one also leaves no
// other share in a register, a slot or a latch. There are none if the search finds no such one.
std::vector<Code> schedule(Pipeline &pipeline, const Block &block, const State &start,
                           const Settings &settings);

} // namespace mascon::gen
