#include "search.h"

#include <unordered_set>

#include "beam.h"

namespace mascon::gen {

constexpr unsigned SCORE_SHIFT = 40; // in a rank, above what breaks ties
constexpr int MAX_CLEARS_IN_A_ROW = 48, MAX_FINAL_CLEARS = 400;
// What makes a partial schedule less promising.
constexpr int STALE_REGISTER = 6, LINGERING = 16, BLOCKED = 20000, LEFT_AT_END = 1000;

std::vector<Code> Beam::run(const State &start) {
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
                if (level_ == count_ && progress_.left_over(nodes[index]) == 0) {
                    found.push_back(code_of(nodes[index]));
                    return found;
                }
                if (is_early_end() && progress_.outputs_are_home(nodes[index]))
                    found.push_back(code_of(nodes[index]));
                expand(nodes[index]);
            }
        }
    }
    return {};
}

bool Beam::is_affordable(int cycles) const {
    return next_.empty() || cycles <= next_.begin()->first + settings_.spread;
}

bool Beam::is_early_end() const {
    return block_.repeats && level_ == count_ && cycles_ <= first_cycles_ + settings_.spread;
}

Code Beam::code_of(const Node &node) const {
    Code code;
    for (int at = node.trail; at != NONE; at = trails_[at].first)
        code.push_back(trails_[at].second);
    return {code.rbegin(), code.rend()};
}

uint64_t Beam::signature(const Node &node) const {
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
        const bool is_due = progress_.due(place) < node.first + 2 * settings_.window;
        const bool ends_frame = (frame_ends & register_bit(place)) != 0;
        const int name = is_due || ends_frame ? place : NONE;
        registers += mix(mix(mix(value, state.holds[place]), name),
                         (state.stored >> place & 1) + 2 * (state.operand >> place & 1));
    }
    for (int place = FIRST_SLOT; level_ == count_ && place < FIRST_CELL; ++place)
        hash = mix(hash, state.holds[place]);
    return mix(hash, registers);
}

void Beam::select(std::vector<Move> &moves, std::deque<Node> &nodes) {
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
            progress_.apply(node, move.instruction);
        if (!std::exchange(move.is_judged, true) && progress_.is_blocked(node)) {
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

int Beam::residue(const Node &node, const Instruction &instruction) {
    const bool is_stuck = next_.empty() && cycles_ > first_cycles_ + settings_.spread;
    if (level_ + 1 >= count_ || is_stuck) {
        Node after = node;
        progress_.apply(after, instruction);
        if (after.first == count_)
            return LEFT_AT_END * progress_.left_over(after);
        if (is_stuck)
            return LEFT_AT_END * progress_.obstacles(after, instruction);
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
    const int weight = progress_.awaits_interrupts(node) ? LEFT_AT_END : STALE_REGISTER;
    return weight * stale + LINGERING * count_held(lingering.begin(), lingering.end());
}

bool Beam::offer(Groups &groups, const Node &node, const Instruction &instruction, int cycles,
                 int doubt, int misfit_change) {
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

std::vector<Code> schedule(Pipeline &pipeline, const Block &block, const State &start,
                           const Settings &settings) {
    return Beam(pipeline, block, settings).run(start);
}

} // namespace mascon::gen
