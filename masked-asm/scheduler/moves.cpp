// The instructions that can follow a partial schedule: operations, moves and clears.
#include "beam.h"

namespace mascon::gen {

// What makes a move less promising.
constexpr int EARLY = 4, NEW_SLOT = 40;

void Beam::expand(const Node &node) {
    free_.clear();
    stale_ = misfits_ = 0;
    for (int place = 0; place < block_.registers; ++place)
        if (node.owner[place] != NONE) {
            misfits_ += node.misfit[place];
        } else {
            free_.push_back(place);
            if (node.state.holds[place] != 0)
                ++stale_;
        }
    // Homes that are due soon come last.
    std::stable_sort(free_.begin(), free_.end(),
                     [&](int a, int b) { return progress_.due(a) > progress_.due(b); });
    blocked_stores_.clear();
    if (level_ == count_)
        finish(node);
    else
        operate(node);
    if (!is_affordable(cycles_ + 1))
        return;
    clear(node);
    if (next_.empty() && progress_.is_blocked(node))
        step_aside(node);
}

void Beam::step_aside(const Node &node) {
    for (int place = 0; place < block_.registers; ++place) {
        const int value = node.owner[place];
        if (value == NONE)
            continue;
        const int move = block_.values[value].move;
        if (!pipeline_.permits(node.state, pipeline_.steps[move]))
            continue;
        for (const int target : free_)
            offer(now_, node, {move, target, place}, 1, 0,
                  progress_.misfit(node, value, target) - node.misfit[place]);
    }
}

void Beam::operate(const Node &node) {
    // Taking an operation early must leave a register for each one that it overtakes.
    Node in_order;
    in_order.first = node.first;
    in_order.done = node.done;
    int spare = static_cast<int>(free_.size()), least_spare = NEVER;
    for (int number = node.first; number < std::min(node.first + settings_.window, count_);
         ++number) {
        if (node.has_done(number))
            continue;
        const Operation &operation = block_.operations[number];
        const bool grows = operation.result != NONE && !block_.values[operation.result].on_stack;
        const bool is_ready = progress_.can_run(node, number);
        dying_.clear();
        for (const int value : operation.arguments)
            if (!block_.values[value].on_stack) {
                spare += progress_.dies(in_order, value, number);
                if (is_ready && progress_.dies(node, value, number))
                    dying_.push_back(node.place_of(value));
            }
        if (is_ready && (!grows || !dying_.empty() || least_spare > settings_.reserve))
            for (const auto &form : operation.forms)
                place(node, number, form);
        in_order.done |= uint64_t{1} << (number - node.first);
        spare -= grows;
        least_spare = std::min(least_spare, spare);
    }
}

void Beam::place(const Node &node, int number, const std::array<int, 3> &form) {
    const Operation &operation = block_.operations[number];
    const Step &step = pipeline_.steps[form[0]];
    if (!pipeline_.permits(node.state, step))
        return;
    Instruction instruction{form[0], NONE, node.place_of(form[1]), node.place_of(form[2]), number};
    const int stall = pipeline_.cycles(node.state.last, step) - pipeline_.cycles(form[0], step);
    int freed = 0;
    for (const int place : dying_)
        freed += node.misfit[place];
    const auto into = [&](int target, int cycles, int doubt) {
        const int added =
            register_bit(target) != 0 ? progress_.misfit(node, operation.result, target) : 0;
        instruction.target = target;
        doubt += EARLY * (number - level_ + settings_.window);
        doubt += step.loads ? 0 : settings_.load_credit;
        const bool is_safe = offer(next_, node, instruction, stall + cycles, doubt, added - freed);
        if (!is_safe && step.stores && node.state.holds[target] != 0 && blocked_stores_.size() < 2)
            blocked_stores_.push_back(instruction);
        return is_safe;
    };
    if (operation.result == NONE) {
        into(operation.cell, 0, 0);
        return;
    }
    const Value &result = block_.values[operation.result];
    if (result.on_stack) {
        for (const int slot : block_.slots) {
            const bool fits =
                result.end != NONE
                    ? slot == result.end
                    : progress_.due(slot) > result.until &&
                          pipeline_.oracle.allows(result.taint, progress_.final_taint(slot));
            const bool is_new = progress_.due(slot) == NEVER && node.state.holds[slot] == 0;
            if (fits && node.owner[slot] == NONE &&
                (into(slot, 0, is_new ? NEW_SLOT : 0) || is_new))
                break;
        }
        return;
    }
    if (step.loads && form[1] == NONE)
        instruction.from_slot = node.place_of(operation.arguments[0]);
    const auto into_register = [&](int target) {
        const bool needs_move = result.end != NONE && target != result.end;
        return into(target, needs_move ? 1 : 0, 0);
    };
    if (operation.in_place) {
        into_register(instruction.first);
        return;
    }
    for (const int target : dying_)
        into_register(target);
    int taken = 0;
    for (const int target : free_)
        if (taken < 3 || target == result.home)
            taken += into_register(target);
}

void Beam::finish(const Node &node) {
    for (int place = 0; place < FIRST_CELL; ++place) {
        const int value = node.owner[place];
        if (value == NONE) {
            if (place >= FIRST_SLOT && node.state.holds[place] != 0 && blocked_stores_.size() < 6)
                blocked_stores_.push_back({NONE, place});
            continue;
        }
        const int end = block_.values[value].end, move = block_.values[value].move;
        if (end == NONE || end == place || !pipeline_.permits(node.state, pipeline_.steps[move]))
            continue;
        for (const int target : free_)
            if (target == end || (progress_.due(place) != NEVER && node.owner[end] != NONE))
                offer(now_, node, {move, target, place}, 1, 0);
    }
}

int Beam::public_register(const Node &node) const {
    int best = NONE, best_merit = 0;
    for (int place = 0; place < block_.registers; ++place) {
        const bool is_anchor = level_ == count_ && (block_.followed >> place & 1) != 0;
        const int merit = 1 + (node.owner[place] != NONE) + 2 * is_anchor;
        if (node.state.holds[place] == 0 && merit >= best_merit) {
            best = place;
            best_merit = merit;
        }
    }
    return best;
}

void Beam::clear(const Node &node) {
    const int source = public_register(node);
    for (const Clear &clear : block_.clears) {
        const Step &step = pipeline_.steps[clear.step];
        if (clear.reads_register && source == NONE)
            continue;
        Instruction instruction{clear.step, NONE, NONE, clear.reads_register ? source : NONE};
        if (step.stores)
            clear_memory(node, instruction);
        else if (clear.registers_written == 0)
            offer_clear(node, instruction);
        else if (clear.registers_written == 1)
            clear_register(node, instruction);
        else if (level_ == count_ || progress_.awaits_interrupts(node))
            clear_two_registers(node, instruction);
    }
}

bool Beam::offer_clear(const Node &node, const Instruction &instruction) {
    const int cycles = pipeline_.cycles(node.state.last, pipeline_.steps[instruction.step]);
    return offer(now_, node, instruction, cycles, 0);
}

void Beam::clear_memory(const Node &node, Instruction instruction) {
    instruction.target = FIRST_SLOT;
    offer_clear(node, instruction);
    for (const Instruction &store : blocked_stores_) {
        const bool is_cell = store.target >= FIRST_CELL;
        instruction.target = store.target;
        instruction.first = store.first;
        instruction.operation = is_cell ? store.operation : NONE;
        instruction.encoded_as = is_cell ? store.step : NONE;
        offer_clear(node, instruction);
    }
}

void Beam::clear_register(const Node &node, Instruction instruction) {
    int stale_left = 4, clean_left = 1;
    for (const int target : free_) {
        int &left = node.state.holds[target] != 0 ? stale_left : clean_left;
        instruction.target = target;
        if (left > 0 && offer_clear(node, instruction))
            --left;
    }
}

void Beam::clear_two_registers(const Node &node, Instruction instruction) {
    int left = 8;
    for (const int target : free_)
        for (const int other : free_) {
            instruction.target = target;
            instruction.other_target = other;
            if (left > 0 && target < other && node.state.holds[target] != 0 &&
                node.state.holds[other] != 0 && offer_clear(node, instruction))
                --left;
        }
}

} // namespace mascon::gen
