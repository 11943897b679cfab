#include "checker/findings/witness.h"

#include <array>
#include <cmath>
#include <iomanip>
#include <random>
#include <sstream>

#include "checker/algebra/polynomial.h"

namespace mascon::checker {
namespace {

constexpr size_t BLOCK = 8;        // words that are evaluated together
constexpr unsigned BLOCK_BITS = 9; // a block holds 2^9 values of the masks
constexpr size_t WORK_A_TRIAL = size_t{1} << 21;
constexpr size_t FEWEST_BLOCKS = 8, MOST_BLOCKS = 512;
constexpr size_t WORK_A_SEARCH = size_t{1} << 27;
constexpr size_t FEWEST_TRIALS = 24, MOST_TRIALS = 1024;
constexpr size_t MAX_LISTED_ZEROS = 8;
// Sampled probabilities count as different this many standard deviations apart.
constexpr double DEVIATIONS = 8;
// A difference of this many margins is missed less than once in a million times.
constexpr double SURELY_SEEN = 1.7;

using Block = std::array<uint64_t, BLOCK>;
using Choice = std::vector<bool>;

class SampledCone {
  public:
    SampledCone(const Timeline &timeline, const std::vector<NodeId> &outputs, Pace pace) {
        std::unordered_map<NodeId, uint32_t> slots;
        std::vector<NodeId> ids;
        const auto reach = [&](NodeId id) {
            Deadline::tick();
            if (slots.emplace(id, 0).second)
                ids.push_back(id);
        };
        std::for_each(outputs.begin(), outputs.end(), reach);
        for (size_t done = 0; done < ids.size();) {
            if (const NodeId id = ids[done++]; timeline.is_gate(id)) {
                reach(timeline.node(id).left >> 1);
                reach(timeline.node(id).right >> 1);
            }
        }
        std::sort(ids.begin(), ids.end());
        for (const NodeId id : ids) {
            Deadline::tick();
            Node node = timeline.node(id);
            slots[id] = static_cast<uint32_t>(nodes_.size());
            if (timeline.is_gate(id)) {
                node.left = 2 * slots[node.left >> 1] + (node.left & 1);
                node.right = 2 * slots[node.right >> 1] + (node.right & 1);
            } else if (node.kind == NodeKind::RANDOM) {
                node.left = masks_++;
            } else {
                std::vector<NodeId> &inputs = node.kind == NodeKind::SECRET ? secrets : publics;
                node.left = static_cast<Bit>(inputs.size());
                inputs.push_back(id);
            }
            nodes_.push_back(node);
        }
        for (const NodeId id : outputs)
            outputs_.push_back(slots[id]);
        blocks = std::clamp(WORK_A_TRIAL / nodes_.size(), FEWEST_BLOCKS, MOST_BLOCKS);
        if (pace == Pace::HASTY)
            blocks = FEWEST_BLOCKS;
        exact = masks_ < 32 && uint64_t{1} << masks_ <= blocks << BLOCK_BITS;
        if (exact)
            blocks = size_t{1} << (std::max(masks_, BLOCK_BITS) - BLOCK_BITS);
        values_.resize(nodes_.size());
    }

    size_t size() const { return nodes_.size(); }

    // The words of each output, over all masks or over a sample of them.
    std::vector<std::vector<uint64_t>> run(const Choice &secret, const Choice &known) {
        std::vector<std::vector<uint64_t>> words(outputs_.size());
        for (size_t block = 0; block < blocks; ++block) {
            Deadline::look();
            for (size_t i = 0; i < nodes_.size(); ++i)
                evaluate(nodes_[i], values_[i], block, secret, known);
            for (size_t i = 0; i < outputs_.size(); ++i)
                words[i].insert(words[i].end(), values_[outputs_[i]].begin(),
                                values_[outputs_[i]].end());
        }
        return words;
    }

    std::vector<NodeId> secrets, publics;
    size_t blocks;
    bool exact;
    std::mt19937_64 random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): reports must repeat

  private:
    static uint64_t all(bool bit) { return bit ? ~uint64_t{0} : 0; }

    static uint64_t counting(unsigned mask, size_t word) {
        static constexpr std::array<uint64_t, 6> WITHIN_WORD{
            0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0,
            0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000};
        return mask < 6 ? WITHIN_WORD[mask] : all((word >> (mask - 6) & 1) != 0);
    }

    void evaluate(const Node &node, Block &out, size_t block, const Choice &secret,
                  const Choice &known) {
        if (node.kind == NodeKind::RANDOM) {
            for (size_t i = 0; i < BLOCK; ++i)
                out[i] = exact ? counting(node.left, BLOCK * block + i) : random();
        } else if (node.kind == NodeKind::XOR || node.kind == NodeKind::AND) {
            const Block &a = values_[node.left >> 1], &b = values_[node.right >> 1];
            const uint64_t not_a = all(node.left & 1), not_b = all(node.right & 1);
            for (size_t i = 0; i < BLOCK; ++i)
                out[i] = node.kind == NodeKind::XOR ? a[i] ^ b[i] ^ not_a ^ not_b
                                                    : (a[i] ^ not_a) & (b[i] ^ not_b);
        } else {
            out.fill(all((node.kind == NodeKind::SECRET ? secret : known)[node.left]));
        }
    }

    std::vector<Node> nodes_;
    std::vector<uint32_t> outputs_;
    std::vector<Block> values_;
    unsigned masks_ = 0;
};

std::vector<double> probabilities(const std::vector<std::vector<uint64_t>> &words,
                                  const std::vector<Sum> &candidates) {
    std::vector<double> found;
    for (const Sum &candidate : candidates) {
        Deadline::tick();
        size_t ones = 0;
        for (size_t i = 0; i < words[0].size(); ++i) {
            uint64_t sum = 0;
            for (const uint64_t member : candidate)
                sum ^= words[member][i];
            ones += count(sum);
        }
        found.push_back(static_cast<double>(ones) / static_cast<double>(64 * words[0].size()));
    }
    return found;
}

// The first `trials` choices: zero, then all others if there is room, else random ones.
Choice choose(size_t bits, size_t trial, size_t trials, std::mt19937_64 &random) {
    const bool counts = trial == 0 || (bits < 32 && size_t{1} << bits <= trials);
    Choice choice(bits);
    for (size_t i = 0; i < bits; ++i)
        choice[i] = counts ? i < 32 && (trial >> i & 1) != 0 : (random() & 1) != 0;
    return choice;
}

size_t at_most_all(size_t trials, size_t bits) {
    return bits < 32 ? std::min(trials, size_t{1} << bits) : trials;
}

Witness describe(const Timeline &timeline, const SampledCone &cone, const Choice &known,
                 const Choice &secret) {
    const auto name = [&](NodeId id) { return timeline.recording.names[timeline.node(id).left]; };
    Witness witness;
    witness.exact = cone.exact;
    for (size_t i = 0; i < known.size(); ++i)
        if (known[i])
            witness.publics.emplace_back(name(cone.publics[i]), true);
    for (size_t i = 0; i < secret.size(); ++i) {
        if (secret[i] || secret.size() <= MAX_LISTED_ZEROS) {
            witness.secrets_a.emplace_back(name(cone.secrets[i]), false);
            witness.secrets_b.emplace_back(name(cone.secrets[i]), secret[i]);
        }
    }
    return witness;
}

} // namespace

Search find_witness(const Timeline &timeline, const std::vector<NodeId> &nodes,
                    const std::vector<Sum> &candidates, Pace pace) {
    SampledCone cone(timeline, nodes, pace);
    if (cone.secrets.empty() || candidates.empty())
        return {};
    const size_t work = cone.blocks * (cone.size() + 2 * candidates.size());
    const size_t most_trials = pace == Pace::HASTY ? FEWEST_TRIALS : MOST_TRIALS;
    const size_t trials = std::clamp(WORK_A_SEARCH / BLOCK / work, FEWEST_TRIALS, most_trials);
    const size_t secret_trials = at_most_all(
        cone.publics.empty() ? trials : std::max<size_t>(8, trials / 16), cone.secrets.size());
    const size_t public_trials = at_most_all(trials / secret_trials, cone.publics.size());
    const double margin =
        cone.exact ? 0
                   : DEVIATIONS * std::sqrt(0.5 / static_cast<double>(cone.blocks << BLOCK_BITS));

    for (size_t round = 0; round < public_trials; ++round) {
        const Choice known = choose(cone.publics.size(), round, public_trials, cone.random);
        std::vector<double> base;
        for (size_t trial = 0; trial < secret_trials; ++trial) {
            const Choice secret = choose(cone.secrets.size(), trial, secret_trials, cone.random);
            const std::vector<double> found = probabilities(cone.run(secret, known), candidates);
            if (trial == 0)
                base = found;
            for (size_t i = 0; i < candidates.size(); ++i) {
                if (std::abs(found[i] - base[i]) <= margin)
                    continue;
                Witness witness = describe(timeline, cone, known, secret);
                witness.probability_a = base[i];
                witness.probability_b = found[i];
                return {candidates[i], std::move(witness), ""};
            }
        }
    }
    std::ostringstream text;
    text << "for " << secret_trials << " values of the secrets and " << public_trials
         << " of the public inputs, with "
         << (cone.exact ? "all" : std::to_string(cone.blocks << BLOCK_BITS))
         << " values of the masks, none of " << candidates.size()
         << " sums of its bits changes its probability";
    if (!cone.exact)
        text << " by " << std::setprecision(2) << margin * SURELY_SEEN << " or more";
    return {{}, {}, text.str()};
}

} // namespace mascon::checker
