// Partial schedules are grouped by the operations done and the cycles spent. Each group keeps its
// most promising few, so that one which has paid for a clear early can still win.
#include "search.h"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

namespace mascon::gen {
namespace {

constexpr int NEVER = 1 << 20;
constexpr unsigned SCORE_SHIFT = 40; // in a rank, above what breaks ties
constexpr int MAX_CLEARS_IN_A_ROW = 48, MAX_FINAL_CLEARS = 400;
// What makes a partial schedule less promising.
constexpr int EARLY = 4, BLOCKED_HOME = 60, AWAY_FROM_HOME = 6, NEW_SLOT = 40, STALE_REGISTER = 6,
              LINGERING = 16, UNFIT = 60, BLOCKED = 20000, LEFT_AT_END = 1000;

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

struct Move {
    uint64_t rank;
    const Node *parent;
    Instruction instruction;
    int doubt;
    bool is_judged = false; // whether it blocks the next operation
};
using Groups = std::map<int, std::vector<Move>>; // by cycles

template <typename Iterator> int count_held(Iterator first, Iterator end) {
    return static_cast<int>(std::count_if(first, end, [](Words words) { return words != 0; }));
}

class Search {
  public:
    Search(Pipeline &pipeline, const Block &block, const Settings &settings)
        : pipeline_(pipeline), block_(block), settings_(settings),
          count_(static_cast<int>(block.operations.size())) {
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

    std::vector<Code> run(const State &start) {
        Node root{start, {}};
        root.owner.fill(NONE);
        for (size_t value = 0; value < block_.values.size(); ++value)
            if (block_.values[value].start != NONE && !block_.values[value].users.empty())
                root.owner[block_.values[value].start] = static_cast<int16_t>(value);
        std::deque<Node> nodes, parents;
        std::vector<Code> found;
        next_[0].push_back({0, &root, {NONE}, 0});
        for (level_ = 0; !next_.empty(); ++level_) {
            parents.swap(nodes);
            nodes.clear();
            now_ = std::exchange(next_, {});
            first_cycles_ = now_.begin()->first;
            const int limit =
                first_cycles_ + (level_ == count_ ? MAX_FINAL_CLEARS : MAX_CLEARS_IN_A_ROW);
            for (; !now_.empty(); now_.erase(now_.begin())) {
                cycles_ = now_.begin()->first;
                if (cycles_ > limit || !is_affordable(cycles_))
                    break;
                size_t index = nodes.size();
                for (select(now_.begin()->second, nodes); index < nodes.size(); ++index) {
                    if (level_ == count_ && left_over(nodes[index]) == 0) {
                        found.push_back(code_of(nodes[index]));
                        return found;
                    }
                    if (is_early_end() && outputs_are_home(nodes[index]))
                        found.push_back(code_of(nodes[index]));
                    expand(nodes[index]);
                }
            }
        }
        return {};
    }

  private:
    // For each value, the registers in which it would block an operation during its life.
    void look_ahead() {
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

    // How likely it is that the value will cost a clear or a move in this register.
    int misfit(const Node &node, int number, int target) {
        const Value &value = block_.values[number];
        if (target == value.home)
            return 0;
        return (value.home == NONE ? 0 : AWAY_FROM_HOME) +
               (due_[target] < value.until ? BLOCKED_HOME : 0) +
               (is_unfit(node, number, target) ? UNFIT : 0);
    }

    // Whether the value, or what is computed from it in place, is likely to block the way there.
    bool is_unfit(const Node &node, int value, int target) {
        if ((unfit_[value] & register_bit(target)) != 0)
            return true;
        return !all_of(pipeline_.rules.neighbours[target], [&](int place) {
            const int other = node.owner[place];
            for (int next = successor_[value]; other != NONE && next != NONE;
                 next = successor_[next])
                if (!pipeline_.oracle.allows(block_.values[next].taint, block_.values[other].taint))
                    return false;
            return true;
        });
    }

    // Once nothing is left to take a fault in this value on into the state, whether the fault shows
    // depends on what it is multiplied by. So at most one product may then be left.
    bool strands_products(const Node &node, int value, int number) const {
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

    bool can_run(const Node &node, int number) const {
        const Operation &operation = block_.operations[number];
        return std::all_of(operation.needs.begin(), operation.needs.end(),
                           [&](int other) { return node.has_done(other); }) &&
               std::none_of(operation.arguments.begin(), operation.arguments.end(),
                            [&](int value) { return strands_products(node, value, number); });
    }

    // Whether live values stand in the way of the next operation, which no clear can change.
    bool is_blocked(const Node &node) {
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
            const bool is_open = operation.in_place
                                     ? owner == operation.arguments[0]
                                     : owner == NONE || dies(node, owner, node.first);
            if (is_open && pipeline_.fits_among(place, step.result, live))
                return false;
        }
        return true;
    }

    bool awaits_interrupts(const Node &node) const {
        return node.first < count_ &&
               pipeline_.steps[block_.operations[node.first].forms[0][0]].admits_interrupts;
    }

    bool is_affordable(int cycles) const {
        return next_.empty() || cycles <= next_.begin()->first + settings_.spread;
    }

    // The next pass of a loop may not mind what such an end leaves behind.
    bool is_early_end() const {
        return block_.repeats && level_ == count_ && cycles_ <= first_cycles_ + settings_.spread;
    }

    bool outputs_are_home(const Node &node) const {
        for (int place = 0; place < FIRST_CELL; ++place) {
            const int end = node.owner[place] == NONE ? NONE : block_.values[node.owner[place]].end;
            if (end != NONE && end != place)
                return false;
        }
        return true;
    }

    bool dies(const Node &node, int value, int number) const {
        const std::vector<int> &users = block_.values[value].users;
        return std::all_of(users.begin(), users.end(),
                           [&](int user) { return user == number || node.has_done(user); });
    }

    Code code_of(const Node &node) const {
        Code code;
        for (int at = node.trail; at != NONE; at = trails_[at].first)
            code.push_back(trails_[at].second);
        return {code.rbegin(), code.rend()};
    }

    // Equal for schedules that differ only in the names of their registers.
    uint64_t signature(const Node &node) const {
        const State &state = node.state;
        uint64_t hash = mix(mix(mix(node.done, node.first), state.last), state.written.old);
        hash = mix(mix(mix(hash, state.outdated[0]), state.outdated[1]), state.written_earlier.old);
        for (const Versions &port : state.ports)
            for (const Taint word : port)
                hash = mix(hash, word);
        for (const Words words : state.latches)
            hash = mix(hash, words);
        const Registers frame_ends = pipeline_.rules.saved_first | pipeline_.rules.restored_last;
        uint64_t registers = 0;
        for (int place = 0; place < block_.registers; ++place) {
            const int value = node.owner[place];
            const bool is_due = due_[place] < node.first + 2 * settings_.window;
            const bool ends_frame = (frame_ends & register_bit(place)) != 0;
            const int name = is_due || ends_frame ? place : NONE;
            registers += mix(mix(mix(value, state.holds[place]), name),
                             (state.stored >> place & 1) + 2 * (state.operand >> place & 1));
        }
        for (int place = FIRST_SLOT; level_ == count_ && place < FIRST_CELL; ++place)
            hash = mix(hash, state.holds[place]);
        return mix(hash, registers);
    }

    void note_misfit(Node &node, int place) {
        if (place < FIRST_SLOT)
            node.misfit[place] = static_cast<uint8_t>(misfit(node, node.owner[place], place));
    }

    void apply(Node &node, const Instruction &instruction) {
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

    void select(std::vector<Move> &moves, std::deque<Node> &nodes) {
        const auto worse = [](const Move &a, const Move &b) { return a.rank > b.rank; };
        std::make_heap(moves.begin(), moves.end(), worse);
        std::unordered_set<uint64_t> seen;
        const bool only_clears = level_ == count_ && !is_early_end();
        const size_t wanted = only_clears ? std::min(settings_.beam, 24) : settings_.beam;
        while (!moves.empty() && seen.size() < wanted) {
            std::pop_heap(moves.begin(), moves.end(), worse);
            Move move = moves.back();
            moves.pop_back();
            Node node = *move.parent;
            if (move.instruction.step != NONE)
                apply(node, move.instruction);
            if (!std::exchange(move.is_judged, true) && is_blocked(node)) {
                move.rank += uint64_t{BLOCKED} << SCORE_SHIFT;
                moves.push_back(move);
                std::push_heap(moves.begin(), moves.end(), worse);
                continue;
            }
            if (!seen.insert(signature(node)).second)
                continue;
            if (move.instruction.step != NONE) {
                trails_.emplace_back(node.trail, move.instruction);
                node.trail = static_cast<int>(trails_.size()) - 1;
            }
            node.doubt = move.doubt;
            nodes.push_back(node);
        }
    }

    // How much stands between a finished block and a spotless core.
    int left_over(const Node &node) const {
        const State &state = node.state;
        const std::array<bool, 6> faults{
            pipeline_.steps[state.last].values != 0,
            state.written.old != 0 || state.other_written.place != NONE,
            state.outdated != std::array<Taint, 2>{} || state.written_earlier.old != 0,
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

    // Where no operation can run, emptying the latches counts for more than anything else.
    int obstacles(const Node &node, const Instruction &last) const {
        const State &state = node.state;
        int count = count_held(state.latches.begin(), state.latches.end());
        for (int place = 0; place < block_.registers; ++place)
            if (node.owner[place] == NONE && state.holds[place] != 0)
                count += awaits_interrupts(node) ? 8 : 1;
        return count + (last.target > FIRST_SLOT ? 0 : 1);
    }

    // What the instruction leaves for later ones to avoid.
    int residue(const Node &node, const Instruction &instruction) {
        const bool is_stuck = next_.empty() && cycles_ > first_cycles_ + settings_.spread;
        if (level_ + 1 >= count_ || is_stuck) {
            Node after = node;
            apply(after, instruction);
            if (after.first == count_)
                return LEFT_AT_END * left_over(after);
            if (is_stuck)
                return LEFT_AT_END * obstacles(after, instruction);
        }
        const State &state = node.state;
        const Step &step = pipeline_.steps[instruction.step];
        const int target = instruction.target;
        const bool in_register = target != NONE && target < FIRST_SLOT;
        const bool is_followed = step.stores || (in_register && state.stored == 1U << target);
        int stale = stale_;
        for (const int place : {target, instruction.other_target})
            if (register_bit(place) != 0 && node.owner[place] == NONE && state.holds[place] != 0)
                --stale;
        const std::array<Words, 2> lingering{step.loads ? step.result : state.latches[LAST_LOAD],
                                             is_followed ? step.result
                                                         : state.latches[STORED_REGISTER]};
        const int weight = awaits_interrupts(node) ? LEFT_AT_END : STALE_REGISTER;
        return weight * stale + LINGERING * count_held(lingering.begin(), lingering.end());
    }

    // `cycles` are those beyond what the instruction takes wherever it stands.
    bool offer(Groups &groups, const Node &node, const Instruction &instruction, int cycles,
               int doubt, int misfit_change = 0) {
        if (!pipeline_.permits_registers(node.state, instruction))
            return false;
        if (is_affordable(cycles_ + cycles)) {
            doubt += node.doubt;
            const int score = doubt + misfits_ + misfit_change + residue(node, instruction);
            // Ranks never tie, so that every standard library takes the same moves.
            ++offers_;
            const uint64_t lot = mix(settings_.seed, offers_) % 256 << 32 | offers_;
            groups[cycles_ + cycles].push_back(
                {static_cast<uint64_t>(score) << SCORE_SHIFT | lot, &node, instruction, doubt});
        }
        return true;
    }

    void expand(const Node &node) {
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
                         [&](int a, int b) { return due_[a] > due_[b]; });
        blocked_stores_.clear();
        if (level_ == count_)
            finish(node);
        else
            operate(node);
        if (!is_affordable(cycles_ + 1))
            return;
        clear(node);
        if (next_.empty() && is_blocked(node))
            step_aside(node);
    }

    // Offer to move each live value to another register.
    void step_aside(const Node &node) {
        for (int place = 0; place < block_.registers; ++place) {
            const int value = node.owner[place];
            if (value == NONE)
                continue;
            const int move = block_.values[value].move;
            if (!pipeline_.permits(node.state, pipeline_.steps[move]))
                continue;
            for (const int target : free_)
                offer(now_, node, {move, target, place}, 1, 0,
                      misfit(node, value, target) - node.misfit[place]);
        }
    }

    void operate(const Node &node) {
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
            const bool grows =
                operation.result != NONE && !block_.values[operation.result].on_stack;
            const bool is_ready = can_run(node, number);
            dying_.clear();
            for (const int value : operation.arguments)
                if (!block_.values[value].on_stack) {
                    spare += dies(in_order, value, number);
                    if (is_ready && dies(node, value, number))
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

    // Offer one form of an operation, with each place that its result could take.
    void place(const Node &node, int number, const std::array<int, 3> &form) {
        const Operation &operation = block_.operations[number];
        const Step &step = pipeline_.steps[form[0]];
        if (!pipeline_.permits(node.state, step))
            return;
        Instruction instruction{form[0], NONE, node.place_of(form[1]), node.place_of(form[2]),
                                number};
        const int stall = pipeline_.cycles(node.state.last, step) - pipeline_.cycles(form[0], step);
        int freed = 0;
        for (const int place : dying_)
            freed += node.misfit[place];
        const auto into = [&](int target, int cycles, int doubt) {
            const int added =
                register_bit(target) != 0 ? misfit(node, operation.result, target) : 0;
            instruction.target = target;
            doubt += EARLY * (number - level_ + settings_.window);
            doubt += step.loads ? 0 : settings_.load_credit;
            const bool is_safe =
                offer(next_, node, instruction, stall + cycles, doubt, added - freed);
            if (!is_safe && step.stores && node.state.holds[target] != 0 &&
                blocked_stores_.size() < 2)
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
                const bool fits = result.end != NONE
                                      ? slot == result.end
                                      : due_[slot] > result.until &&
                                            pipeline_.oracle.allows(result.taint, final_[slot]);
                const bool is_new = due_[slot] == NEVER && node.state.holds[slot] == 0;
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

    // Bring the outputs home, and offer to wipe stale slots.
    void finish(const Node &node) {
        for (int place = 0; place < FIRST_CELL; ++place) {
            const int value = node.owner[place];
            if (value == NONE) {
                if (place >= FIRST_SLOT && node.state.holds[place] != 0 &&
                    blocked_stores_.size() < 6)
                    blocked_stores_.push_back({NONE, place});
                continue;
            }
            const int end = block_.values[value].end, move = block_.values[value].move;
            if (end == NONE || end == place ||
                !pipeline_.permits(node.state, pipeline_.steps[move]))
                continue;
            for (const int target : free_)
                if (target == end || (due_[place] != NEVER && node.owner[end] != NONE))
                    offer(now_, node, {move, target, place}, 1, 0);
        }
    }

    // One that the block keeps public is best, since a latch may follow it.
    int public_register(const Node &node) const {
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

    void clear(const Node &node) {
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
            else if (level_ == count_ || awaits_interrupts(node))
                clear_two_registers(node, instruction);
        }
    }

    bool offer_clear(const Node &node, const Instruction &instruction) {
        const int cycles = pipeline_.cycles(node.state.last, pipeline_.steps[instruction.step]);
        return offer(now_, node, instruction, cycles, 0);
    }

    void clear_memory(const Node &node, Instruction instruction) {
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

    void clear_register(const Node &node, Instruction instruction) {
        int stale_left = 4, clean_left = 1;
        for (const int target : free_) {
            int &left = node.state.holds[target] != 0 ? stale_left : clean_left;
            instruction.target = target;
            if (left > 0 && offer_clear(node, instruction))
                --left;
        }
    }

    void clear_two_registers(const Node &node, Instruction instruction) {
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

    Pipeline &pipeline_;
    const Block &block_;
    Settings settings_;
    int count_, level_ = 0, cycles_ = 0, first_cycles_ = 0;
    std::array<int, FIRST_CELL> due_;       // the operation whose result must end in a place
    std::array<Taint, FIRST_CELL> final_{}; // and that result
    std::vector<Registers> unfit_;          // for each value
    std::vector<int> successor_;            // and what is computed from it in place
    Groups now_, next_;
    std::deque<std::pair<int, Instruction>> trails_;
    uint32_t offers_ = 0;
    // Of the node that is being expanded:
    std::vector<int> free_, dying_;
    std::vector<Instruction> blocked_stores_;
    int stale_ = 0, misfits_ = 0;
};

} // namespace

std::vector<Code> schedule(Pipeline &pipeline, const Block &block, const State &start,
                           const Settings &settings) {
    return Search(pipeline, block, settings).run(start);
}

} // namespace mascon::gen
