#include "core/engine.h"

#include <algorithm>
#include <stdexcept>

namespace mascon {
namespace {

constexpr size_t MAX_NODES = size_t{1} << 28;
constexpr size_t MAX_EVENTS = size_t{1} << 28;
constexpr size_t MAX_MEMBERS = size_t{1} << 30;

uint32_t next_node(const Recording &recording) {
    if (recording.nodes.size() >= MAX_NODES)
        throw TooLarge("the run computes more than 2^28 symbolic bits");
    return static_cast<uint32_t>(recording.nodes.size());
}

} // namespace

Engine::Engine() {
    recording_.nodes.push_back({0, 0, NodeKind::CONSTANT, false, false});
}

Bit Engine::make_input(NodeKind kind, const std::string &name, bool value) {
    const uint32_t node = next_node(recording_);
    const auto index = static_cast<Bit>(recording_.names.size());
    recording_.names.push_back(name);
    recording_.nodes.push_back({index, 0, kind, value, kind != NodeKind::PUBLIC});
    return 2 * node;
}

Bit Engine::public_bit(const std::string &name, bool value) {
    return make_input(NodeKind::PUBLIC, name, value);
}

Bit Engine::random_bit(const std::string &name, bool value) {
    return make_input(NodeKind::RANDOM, name, value);
}

std::vector<Bit> Engine::shared_bit(const std::string &name, const std::vector<bool> &values) {
    if (values.empty() || values.size() > MAX_SHARES)
        throw std::invalid_argument("a secret has 1 to 32 shares");
    const bool secret = std::count(values.begin(), values.end(), true) % 2 != 0;
    std::vector<Bit> shares{make_input(NodeKind::SECRET, name, secret)};
    for (size_t i = 1; i < values.size(); ++i) {
        shares.push_back(random_bit(name + " share " + std::to_string(i), values[i]));
        shares[0] = bit_xor(shares[0], shares[i]);
    }
    recording_.sharings.push_back({name, shares});
    return shares;
}

Bit Engine::make_gate(NodeKind kind, Bit a, Bit b, bool value) {
    if (a > b)
        std::swap(a, b);
    std::vector<Node> &nodes = recording_.nodes;
    const auto fresh = next_node(recording_);
    const uint64_t hash = mix(mix(static_cast<uint64_t>(kind), uint64_t{a} << 32 | b), 0);
    const uint32_t index = gates_.intern(hash, fresh, [&](uint32_t id) {
        return nodes[id].left == a && nodes[id].right == b && nodes[id].kind == kind;
    });
    if (index == fresh)
        nodes.push_back({a, b, kind, value, is_labelled(a) || is_labelled(b)});
    return 2 * index;
}

Bit Engine::make_xor(Bit a, Bit b) {
    const Bit negated = (a ^ b) & 1;
    const Bit early = std::min(a, b) & ~Bit{1};
    const Bit late = std::max(a, b) & ~Bit{1};
    const Node &node = recording_.nodes[late >> 1];
    if (node.kind == NodeKind::XOR && (node.left == early || node.right == early))
        return node.left ^ node.right ^ early ^ negated;
    const size_t known = recording_.nodes.size();
    const Bit sum = make_gate(NodeKind::XOR, early, late, value(early) != value(late));
    if (sum >> 1 == known)
        recording_.nodes.back().was_negated = negated != 0;
    return sum ^ negated;
}

Bit Engine::make_and(Bit a, Bit b) {
    return make_gate(NodeKind::AND, a, b, value(a) && value(b));
}

void Engine::record(EventKind kind, const Bit *bits, size_t count, const Site &site) {
    std::vector<Bit> &members = recording_.members;
    if (members.size() + count > MAX_MEMBERS || recording_.events.size() >= MAX_EVENTS)
        throw TooLarge("the run has more than 2^28 probes, or they see more than 2^30 bits");
    recording_.events.push_back({static_cast<uint32_t>(members.size()),
                                 static_cast<uint32_t>(count),
                                 static_cast<uint32_t>(recording_.nodes.size()), kind, site});
    members.insert(members.end(), bits, bits + count);
}

void Engine::observe(const Bit *bits, size_t count, const Site &site) {
    scratch_.clear();
    bool labelled = false;
    for (size_t i = 0; i < count; ++i) {
        if (!is_constant(bits[i]) && is_labelled(bits[i])) {
            labelled = true;
            scratch_.push_back(bits[i] & ~Bit{1});
        }
    }
    if (!labelled)
        return;
    std::sort(scratch_.begin(), scratch_.end());
    scratch_.erase(std::unique(scratch_.begin(), scratch_.end()), scratch_.end());

    const auto fresh = static_cast<uint32_t>(recording_.events.size());
    const auto same = [&](uint32_t id) {
        const Event &event = recording_.events[id];
        return event.size == scratch_.size() &&
               std::equal(scratch_.begin(), scratch_.end(), &recording_.members[event.members]);
    };
    if (probes_.intern(hash_words(scratch_.data(), scratch_.size()), fresh, same) == fresh)
        record(EventKind::PROBE, scratch_.data(), scratch_.size(), site);
}

void Engine::observe_zero_flag(const std::vector<Bit> &before, const std::vector<Bit> &after,
                               const Site &site) {
    scratch_.clear();
    const auto add = [&](const std::vector<Bit> &word) {
        if (std::find(word.begin(), word.end(), ONE) == word.end())
            std::copy_if(word.begin(), word.end(), std::back_inserter(scratch_),
                         [&](Bit bit) { return is_labelled(bit); });
        return static_cast<uint32_t>(scratch_.size());
    };
    const uint32_t old = add(before);
    if (add(after) == 0)
        return;
    recording_.zero_flags[static_cast<uint32_t>(recording_.events.size())] = old;
    record(EventKind::PROBE, scratch_.data(), scratch_.size(), site);
}

bool Engine::decide(Bit bit, const Site &site) {
    if (!is_constant(bit)) {
        const Bit plain = bit & ~Bit{1};
        record(EventKind::DECISION, &plain, 1, site);
    }
    return value(bit);
}

void Engine::release(const std::vector<Bit> &shares, const Site &site) {
    record(EventKind::RELEASE, shares.data(), shares.size(), site);
    // A check that is repeated afterwards gets gates of its own. Were they shared, its inputs would
    // look dead, and be left behind at each cut in between.
    gates_ = {};
}

std::vector<Site> Engine::decisions_beyond(const std::vector<Bit> &bits) const {
    const std::vector<Node> &nodes = recording_.nodes;
    std::vector<bool> follows(nodes.size());
    for (const Bit bit : bits)
        follows[bit >> 1] = true;
    for (size_t id = 0; id < nodes.size(); ++id)
        if (nodes[id].kind == NodeKind::XOR || nodes[id].kind == NodeKind::AND)
            follows[id] =
                follows[id] || (follows[nodes[id].left >> 1] && follows[nodes[id].right >> 1]);
    std::vector<Site> sites;
    for (const Event &event : recording_.events)
        if (event.kind == EventKind::DECISION && !follows[recording_.members[event.members] >> 1])
            sites.push_back(event.site);
    return sites;
}

void Engine::boundary() {
    const std::vector<Event> &events = recording_.events;
    if (events.empty() || events.back().kind != EventKind::BOUNDARY ||
        events.back().nodes != recording_.nodes.size())
        record(EventKind::BOUNDARY, nullptr, 0, {});
}

} // namespace mascon
