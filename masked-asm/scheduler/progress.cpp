#include "progress.h"

#include <utility>

namespace mascon::gen {

// What makes a register less fit for a value.
constexpr int BLOCKED_HOME = 60, AWAY_FROM_HOME = 6, UNFIT = 60;

Progress::Progress(Pipeline &pipeline, const Block &block)
    : pipeline_(pipeline), block_(block), count_(static_cast<int>(block.operations.size())) {
    due_.fill(NEVER);
    for (const Value &value : block.values)
        if (value.end != NONE) {
            due_[value.end] = NONE;
            final_[value.end] = value.taint;
        }
    for (int number = 0; number < count_; ++number)
        if (const int result = block.operations[number].result;
            result != NONE && block.values[result].end != NONE)
            due_[block.values[result].end] = number;
    look_ahead();
}

void Progress::look_ahead() {
    unfit_.resize(block_.values.size());
    successor_.resize(block_.values.size(), NONE);
    for (int number = count_ - 1; number >= 0; --number) {
        const Operation &operation = block_.operations[number];
        if (operation.result == NONE)
            continue;
        const Value &value = block_.values[operation.result];
        const int last = value.users.empty() ? number : value.users.back();
        for (int later = number + 1; later <= std::min(last, count_ - 1); ++later)
            unfit_[operation.result] |= pipeline_.unfit_during(
                pipeline_.steps[block_.operations[later].forms[0][0]], value.taint);
        if (operation.in_place) {
            unfit_[operation.arguments[0]] |= unfit_[operation.result];
            successor_[operation.arguments[0]] = operation.result;
        }
    }
}

int Progress::misfit(const Node &node, int number, int target) {
    const Value &value = block_.values[number];
    if (target == value.home)
        return 0;
    return (value.home == NONE ? 0 : AWAY_FROM_HOME) +
           (due_[target] < value.until ? BLOCKED_HOME : 0) +
           (is_unfit(node, number, target) ? UNFIT : 0);
}

bool Progress::is_unfit(const Node &node, int value, int target) {
    if ((unfit_[value] & register_bit(target)) != 0)
        return true;
    return !all_of(pipeline_.rules.neighbours[target], [&](int place) {
        const int other = node.owner[place];
        for (int next = successor_[value]; other != NONE && next != NONE; next = successor_[next])
            if (!pipeline_.oracle.allows(block_.values[next].taint, block_.values[other].taint))
                return false;
        return true;
    });
}

bool Progress::strands_products(const Node &node, int value, int number) const {
    const Value &used = block_.values[value];
    const auto is_left = [&](int user) { return user != number && !node.has_done(user); };
    if (used.products.size() < 2 ||
        std::any_of(used.carriers.begin(), used.carriers.end(), is_left))
        return false;
    int left = NONE;
    for (const auto &[user, product] : used.products)
        if (is_left(user)) {
            if (left != NONE && left != product)
                return true;
            left = product;
        }
    return false;
}

bool Progress::can_run(const Node &node, int number) const {
    const Operation &operation = block_.operations[number];
    return std::all_of(operation.needs.begin(), operation.needs.end(),
                       [&](int other) { return node.has_done(other); }) &&
           std::none_of(operation.arguments.begin(), operation.arguments.end(),
                        [&](int value) { return strands_products(node, value, number); });
}

bool Progress::is_blocked(const Node &node) {
    if (node.first == count_)
        return false;
    const Operation &operation = block_.operations[node.first];
    const Step &step = pipeline_.steps[operation.forms[0][0]];
    const auto live = [&](int place) {
        return node.owner[place] == NONE ? Taint{} : node.state.holds[place];
    };
    if (!all_of(pipeline_.exposed_during(step),
                [&](int place) { return pipeline_.may_be_exposed(step, live(place)); }))
        return true;
    if (operation.result == NONE || block_.values[operation.result].on_stack)
        return false;
    for (int place = 0; place < block_.registers; ++place) {
        const int owner = node.owner[place];
        const bool is_open = operation.in_place ? owner == operation.arguments[0]
                                                : owner == NONE || dies(node, owner, node.first);
        if (is_open && pipeline_.fits_among(place, step.result, live))
            return false;
    }
    return true;
}

bool Progress::awaits_interrupts(const Node &node) const {
    return node.first < count_ &&
           pipeline_.steps[block_.operations[node.first].forms[0][0]].admits_interrupts;
}

bool Progress::outputs_are_home(const Node &node) const {
    for (int place = 0; place < FIRST_CELL; ++place) {
        const int end = node.owner[place] == NONE ? NONE : block_.values[node.owner[place]].end;
        if (end != NONE && end != place)
            return false;
    }
    return true;
}

bool Progress::dies(const Node &node, int value, int number) const {
    const std::vector<int> &users = block_.values[value].users;
    return std::all_of(users.begin(), users.end(),
                       [&](int user) { return user == number || node.has_done(user); });
}

void Progress::note_misfit(Node &node, int place) {
    if (place < FIRST_SLOT)
        node.misfit[place] = static_cast<uint8_t>(misfit(node, node.owner[place], place));
}

void Progress::apply(Node &node, const Instruction &instruction) {
    pipeline_.execute(node.state, instruction);
    if (pipeline_.steps[instruction.step].only_clears)
        return;
    if (instruction.operation == NONE) {
        node.owner[instruction.target] = std::exchange(node.owner[instruction.first], NONE);
        note_misfit(node, instruction.target);
        return;
    }
    const Operation &operation = block_.operations[instruction.operation];
    for (const int value : operation.arguments)
        if (dies(node, value, instruction.operation))
            node.owner[node.place_of(value)] = NONE;
    if (operation.result != NONE) {
        node.owner[instruction.target] = static_cast<int16_t>(operation.result);
        note_misfit(node, instruction.target);
    }
    for (node.done |= uint64_t{1} << (instruction.operation - node.first); (node.done & 1) != 0;
         node.done >>= 1)
        ++node.first;
}

int Progress::left_over(const Node &node) const {
    const State &state = node.state;
    const std::array<bool, 6> faults{pipeline_.steps[state.last].values != 0,
                                     state.written.old != 0 || state.other_written.place != NONE,
                                     state.outdated != std::array<Taint, 2>{} ||
                                         state.written_earlier.old != 0,
                                     state.ports != std::array<Versions, PORTS>{},
                                     (state.stored & ~block_.followed) != 0,
                                     (state.operand & ~block_.followed) != 0};
    int count = static_cast<int>(std::count(faults.begin(), faults.end(), true));
    count += count_held(state.latches.begin(), state.latches.end());
    for (const int latch : block_.cleared_by_return)
        if (state.latches[latch] != 0)
            --count;
    for (int place = 0; place < FIRST_CELL; ++place) {
        const int value = node.owner[place];
        if (value == NONE)
            count += state.holds[place] != 0 ? 4 : 0;
        else if (const int end = block_.values[value].end; end != NONE && end != place)
            count += due_[place] == NEVER ? 12 : 18;
    }
    return count;
}

int Progress::obstacles(const Node &node, const Instruction &last) const {
    const State &state = node.state;
    int count = count_held(state.latches.begin(), state.latches.end());
    for (int place = 0; place < block_.registers; ++place)
        if (node.owner[place] == NONE && state.holds[place] != 0)
            count += awaits_interrupts(node) ? 8 : 1;
    return count + (last.target > FIRST_SLOT ? 0 : 1);
}

} // namespace mascon::gen
