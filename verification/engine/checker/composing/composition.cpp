#include "checker/composing/composition.h"

#include <map>
#include <set>

#include "checker/algebra/sums.h"
#include "checker/composing/partition.h"
#include "checker/graph/properties.h"

namespace mascon::checker {
namespace {

// A larger gadget is more likely a wrong guess than worth its proof.
constexpr double MAX_SETS_A_GADGET = 2e6;

struct Piece {
    std::vector<NodeId> nodes, outputs;
    std::vector<uint32_t> probes;
    std::set<uint32_t> sources; // the gadgets whose outputs it uses, or its probes see
};

// One gadget as a circuit of its own, whose inputs are unrelated shares and public bits.
class Excerpt {
  public:
    Excerpt(const Timeline &timeline, const Partition &partition, const Piece &piece, size_t shares)
        : timeline_(timeline), partition_(partition), shares_(shares) {
        for (const NodeId id : piece.nodes)
            copy(id);
        for (const uint32_t event : piece.probes) {
            const std::vector<Bit> seen = bits_of(timeline.members(event));
            engine.observe(seen, {});
            note(PROBE, seen);
        }
        outputs.emplace_back(shares, OutputShare{ZERO, {}, {}});
        for (const NodeId id : piece.outputs) {
            outputs[0][partition.index_of[id]].seen.push_back(bits_.at(id));
            note(OUTPUT, {bits_.at(id), partition.index_of[id]});
        }
    }

    Engine engine;
    Outputs outputs;
    // Every step that built it, so that equal gadgets are proven once.
    std::vector<uint32_t> recipe;

  private:
    enum Step : uint8_t { PUBLIC, SHARE, MASK, SUM, PRODUCT, PROBE, OUTPUT };

    void note(Step step, const std::vector<uint32_t> &arguments) {
        recipe.push_back(step);
        recipe.push_back(static_cast<uint32_t>(arguments.size()));
        recipe.insert(recipe.end(), arguments.begin(), arguments.end());
    }

    // A node that is not the gadget's own becomes an input.
    Bit bit_of(NodeId id) {
        const auto [entry, is_new] = bits_.try_emplace(id);
        if (is_new && timeline_.node(id).labelled) {
            const unsigned index = partition_.index_of[id];
            entry->second = engine.shared_bit("", std::vector<bool>(shares_))[index];
            note(SHARE, {index});
        } else if (is_new) {
            entry->second = engine.public_bit("", false);
            note(PUBLIC, {});
        }
        return entry->second;
    }

    std::vector<Bit> bits_of(const std::vector<NodeId> &nodes) {
        std::vector<Bit> bits;
        bits.reserve(nodes.size());
        for (const NodeId id : nodes)
            bits.push_back(bit_of(id));
        return bits;
    }

    void copy(NodeId id) {
        if (!timeline_.is_gate(id)) {
            bits_[id] = engine.random_bit("", false);
            note(MASK, {});
            return;
        }
        const Node &node = timeline_.node(id);
        const Bit left = bit_of(node.left >> 1) ^ (node.left & 1);
        const Bit right = bit_of(node.right >> 1) ^ (node.right & 1);
        const bool is_sum = node.kind == NodeKind::XOR;
        bits_[id] = is_sum ? engine.bit_xor(left, right) : engine.bit_and(left, right);
        note(is_sum ? SUM : PRODUCT, {left, right});
    }

    const Timeline &timeline_;
    const Partition &partition_;
    size_t shares_;
    std::unordered_map<NodeId, Bit> bits_;
};

class Network {
  public:
    Network(const Timeline &timeline, const Partition &partition)
        : timeline_(timeline), partition_(partition) {
        for (NodeId id = 1; id < timeline.end().node; ++id) {
            Deadline::tick();
            const uint32_t gadget = partition.gadget_of[id];
            if (gadget == NO_GADGET)
                continue;
            pieces_[gadget].nodes.push_back(id);
            if (timeline.is_gate(id)) {
                use(timeline.node(id).left >> 1, gadget);
                use(timeline.node(id).right >> 1, gadget);
            }
        }
        for (uint32_t event = 0; event < timeline.end().event; ++event) {
            Deadline::tick();
            const uint32_t gadget = partition.probed_gadget[event];
            if (gadget != NO_GADGET)
                pieces_[gadget].probes.push_back(event);
            for (const NodeId id : timeline.members(event))
                use(id, gadget);
        }
        for (auto &entry : pieces_)
            sort_and_thin(entry.second.outputs);
    }

    // In a circle, a gadget's inputs would depend on its own masks.
    bool is_acyclic() const {
        std::map<uint32_t, size_t> users;
        for (const auto &entry : pieces_)
            for (const uint32_t source : entry.second.sources)
                ++users[source];
        std::vector<uint32_t> unused;
        for (const auto &entry : pieces_)
            if (users.count(entry.first) == 0)
                unused.push_back(entry.first);
        for (size_t i = 0; i < unused.size(); ++i)
            for (const uint32_t source : pieces_.at(unused[i]).sources)
                if (--users[source] == 0)
                    unused.push_back(source);
        return unused.size() == pieces_.size();
    }

    bool are_all_pini(unsigned order, uint64_t &sets) const {
        size_t shares = 0;
        for (const Sharing &sharing : timeline_.recording.sharings)
            shares = std::max(shares, sharing.shares.size());
        std::set<std::vector<uint32_t>> proven;
        for (const auto &[gadget, piece] : pieces_) {
            Deadline::tick();
            double most_sets = 1;
            for (unsigned i = 1; i <= order; ++i)
                most_sets *= static_cast<double>(piece.probes.size() + shares) / i;
            if (most_sets > MAX_SETS_A_GADGET)
                return false;
            const Excerpt excerpt(timeline_, partition_, piece, shares);
            if (proven.insert(excerpt.recipe).second &&
                !is_pini(excerpt.engine.recording(), excerpt.outputs, order, sets))
                return false;
        }
        return true;
    }

  private:
    void use(NodeId id, uint32_t user) {
        const uint32_t source = partition_.gadget_of[id];
        if (source == NO_GADGET || source == user)
            return;
        pieces_[source].outputs.push_back(id);
        if (user != NO_GADGET)
            pieces_[user].sources.insert(source);
    }

    const Timeline &timeline_;
    const Partition &partition_;
    std::map<uint32_t, Piece> pieces_;
};

} // namespace

bool is_secure_by_composition(const Recording &recording, unsigned order, Result &result) {
    uint64_t probes = 0, sets = 0;
    for (const Event &event : recording.events) {
        // Only the algebra judges a release or a branch.
        if (event.kind == EventKind::RELEASE || event.kind == EventKind::DECISION)
            return false;
        if (event.kind == EventKind::PROBE)
            ++probes;
    }
    if (recording.sharings.empty())
        return false;
    const Timeline timeline(recording);
    const std::optional<Partition> partition = guess_gadgets(timeline, order);
    if (!partition)
        return false;
    const Network network(timeline, *partition);
    if (!network.is_acyclic() || !network.are_all_pini(order, sets))
        return false;
    result.probes = probes;
    result.sets = sets;
    result.composed = true;
    return true;
}

} // namespace mascon::checker
