#include "checker/graph/properties.h"

#include <map>

#include "checker/algebra/bias.h"
#include "checker/algebra/joint.h"
#include "checker/algebra/tables.h"
#include "checker/graph/independence.h"
#include "checker/graph/uniformity.h"
#include "checker/verdict.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_SUMMED_OBSERVATIONS = 12;

// Unlike a false `is_secure`, this is certain.
bool shows_secret(const std::vector<Poly> &rows, const Shape &shape) {
    Poly sum;
    for (uint64_t step = 1; step < uint64_t{1} << std::min(rows.size(), MAX_SUMMED_OBSERVATIONS);
         ++step) {
        Deadline::tick();
        sum = add(sum, rows[index_of(step)]);
        if (bias_of(sum, shape) == Bias::SECRET)
            return true;
    }
    const Roles roles(shape, ~Variables{0});
    return tabulation_cost(rows, roles) && tabulate(rows, roles).depends_on_secret;
}

class Gadget {
  public:
    Gadget(const Timeline &timeline, Property property, const Outputs &outputs, Result &result)
        : timeline_(timeline), property_(property), result_(result) {
        const Recording &recording = timeline.recording;
        for (uint32_t event = 0; event < recording.events.size(); ++event)
            if (recording.events[event].kind == EventKind::PROBE)
                taps_.push_back({timeline.members(event), recording.events[event].site, INTERNAL,
                                 recording.zero_flags.count(event) != 0});
        for (unsigned index = 0; index < outputs[0].size(); ++index) {
            for (const std::vector<OutputShare> &output : outputs) {
                taps_.push_back({{}, output[index].site, index, false});
                see(output[index].bit);
                for (const Bit bit : output[index].seen)
                    see(bit);
            }
        }
        result.probes = taps_.size();
    }

    // Independent parts of a set need no more than each needs alone, and their allowances add up.
    void examine_all(size_t order) {
        std::vector<std::vector<NodeId>> seen;
        seen.reserve(taps_.size());
        for (const Tap &tap : taps_)
            seen.push_back(tap.nodes);
        auto groups = independent_groups(timeline_, seen, Given::SHARES);
        if (property_ == Property::PINI)
            for (std::vector<size_t> &group : groups)
                join_outputs(group);
        for (size_t size = 1; size <= order; ++size)
            for (const std::vector<size_t> &group : groups)
                choose(group, size, 0);
    }

  private:
    static constexpr unsigned INTERNAL = UINT32_MAX;
    struct Tap {
        std::vector<NodeId> nodes;
        Site site;
        unsigned output; // its share, or INTERNAL
        bool sees_less;  // than its nodes, as on a zero flag
    };

    // The input shares on which some bits may depend, and those on which they certainly do.
    struct Needs {
        std::vector<NodeId> possible, certain;
        bool is_bounded = true; // else they may depend on any share
    };

    void see(Bit bit) {
        if (timeline_.node(bit >> 1).labelled)
            taps_.back().nodes.push_back(bit >> 1);
    }

    // For PINI, all outputs of one index count as one probe. Those of another group are independent
    // of this one, and the indices that they excuse are excused in every group.
    void join_outputs(std::vector<size_t> &group) {
        std::map<unsigned, size_t> first_of_index;
        std::vector<size_t> left;
        for (const size_t member : group) {
            const Tap &tap = taps_[member];
            const size_t first = first_of_index.emplace(tap.output, member).first->second;
            if (tap.output == INTERNAL || first == member)
                left.push_back(member);
            else
                taps_[first].nodes.insert(taps_[first].nodes.end(), tap.nodes.begin(),
                                          tap.nodes.end());
        }
        group = std::move(left);
    }

    void choose(const std::vector<size_t> &group, size_t size, size_t first) {
        if (chosen_.size() == size) {
            examine();
            return;
        }
        for (size_t next = first; next < group.size(); ++next) {
            Deadline::tick();
            if (chosen_.empty())
                Deadline::set_done(static_cast<double>(next) / static_cast<double>(group.size()));
            chosen_.push_back(&taps_[group[next]]);
            choose(group, size, next + 1);
            chosen_.pop_back();
        }
    }

    unsigned index_of_share(NodeId share) const {
        const std::vector<Bit> &shares = timeline_.sharing_of(share)->shares;
        const auto found = std::find(shares.begin() + 1, shares.end(), 2 * share);
        return found == shares.end() ? 0 : static_cast<unsigned>(found - shares.begin());
    }

    bool allows(const std::vector<NodeId> &shares) const {
        unsigned bound = 0;
        Variables excused = 0;
        for (const Tap *tap : chosen_) {
            bound += tap->output == INTERNAL || property_ == Property::NI ? 1 : 0;
            if (tap->output < MAX_VARIABLES && property_ == Property::PINI)
                excused |= Variables{1} << tap->output;
        }
        std::map<const Sharing *, Variables> needed;
        for (const NodeId share : shares) {
            Variables &indices =
                needed[property_ == Property::PINI ? nullptr : timeline_.sharing_of(share)];
            indices |= Variables{1} << index_of_share(share);
            if (count(indices & ~excused) > bound)
                return false;
        }
        return true;
    }

    void add_needs(const std::vector<NodeId> &nodes, bool is_exact, Needs &needs) const {
        const Residue residue(timeline_, nodes, Residue::MAX_NODES, Given::SHARES);
        const auto expansion = residue.is_whole() ? residue.expand() : std::nullopt;
        if (!expansion) {
            needs.is_bounded = needs.is_bounded && residue.is_whole();
            for (const NodeId share : residue.secrets())
                needs.possible.push_back(share);
            return;
        }
        // Shares that change nothing singly, whatever the others are, change nothing together.
        for (const auto &[share, variable] : expansion->secrets) {
            const Shape shape{expansion->shape.masks, {variable}, {}};
            if (is_secure(expansion->rows, shape))
                continue;
            needs.possible.push_back(share);
            if (is_exact && residue.is_exact() && shows_secret(expansion->rows, shape))
                needs.certain.push_back(share);
        }
    }

    // Bits that no mask joins, such as the slices of a word, are independent. So together they need
    // just the shares that each part needs, and each part is expanded by itself.
    Needs needs_of(const std::vector<NodeId> &nodes, bool is_exact) const {
        std::vector<std::vector<NodeId>> singles;
        singles.reserve(nodes.size());
        for (const NodeId id : nodes)
            singles.push_back({id});
        Needs needs;
        for (const auto &group : independent_groups(timeline_, singles, Given::SHARES)) {
            std::vector<NodeId> part;
            part.reserve(group.size());
            for (const size_t member : group)
                part.push_back(nodes[member]);
            add_needs(part, is_exact, needs);
        }
        sort_and_thin(needs.certain);
        return needs;
    }

    void examine() {
        ++result_.sets;
        Finding finding;
        std::vector<NodeId> nodes;
        bool is_exact = true;
        for (const Tap *tap : chosen_) {
            nodes.insert(nodes.end(), tap->nodes.begin(), tap->nodes.end());
            finding.probes.push_back(tap->site);
            is_exact = is_exact && !tap->sees_less;
        }
        sort_and_thin(nodes);
        const Residue residue(timeline_, nodes, Residue::MAX_NODES, Given::SHARES);
        if (residue.is_whole() && allows(residue.secrets()))
            return;
        const Needs needs = needs_of(nodes, is_exact);
        if (needs.is_bounded && allows(needs.possible))
            return;
        if (allows(needs.certain)) {
            finding.reason = "the shares that a set of probes needs were too many to work out";
            if (result_.undecided.empty())
                result_.undecided.push_back(std::move(finding));
            return;
        }
        for (const NodeId share : needs.certain)
            finding.shares.push_back(timeline_.sharing_of(share)->name + " share " +
                                     std::to_string(index_of_share(share)));
        finding.reason = "these probes depend on more input shares than the property allows";
        result_.leaks.push_back(std::move(finding));
        throw Enough();
    }

    const Timeline &timeline_;
    Property property_;
    Result &result_;
    std::vector<Tap> taps_;
    std::vector<const Tap *> chosen_;
};

void check_shape(const Recording &recording, Property property, const Outputs &outputs,
                 unsigned order) {
    if (outputs.empty())
        throw std::invalid_argument("a property is of a gadget's outputs, and none is labelled");
    for (const std::vector<OutputShare> &output : outputs)
        if (output.size() < 2 || output.size() > MAX_SHARES || output.size() != outputs[0].size())
            throw std::invalid_argument("all outputs need the same number of shares, 2 to 32");
    // Else the property would allow the probes all shares, and hold for unmasked code.
    for (const Sharing &input : recording.sharings)
        if (property != Property::UNIFORM && input.shares.size() <= order)
            throw std::invalid_argument("a property of order " + std::to_string(order) +
                                        " needs more Boolean shares " + "than that, and " +
                                        input.name + " has " + std::to_string(input.shares.size()));
}

} // namespace

bool is_pini(const Recording &recording, const Outputs &outputs, unsigned order, uint64_t &sets) {
    const Timeline timeline(recording);
    Result result;
    try {
        Gadget(timeline, Property::PINI, outputs, result).examine_all(order);
    } catch (const Enough &) {
        return false;
    }
    sets += result.sets;
    return result.undecided.empty();
}

Result check_property(const Recording &recording, Property property, const Outputs &outputs,
                      const Options &options) {
    check_shape(recording, property, outputs, options.order);
    return verdict_of(options, [&](Result &result) {
        const Timeline timeline(recording);
        for (uint32_t event = 0; event < recording.events.size(); ++event) {
            const Event &entry = recording.events[event];
            if (entry.kind != EventKind::PROBE && !timeline.members(event).empty()) {
                result.reason = "a gadget's properties are not defined if it releases a value, or "
                                "if a share or a mask steers it";
                return;
            }
            if (entry.kind == EventKind::DECISION)
                result.assumptions.push_back(entry.site);
        }
        if (property == Property::UNIFORM)
            examine_uniformity(timeline, outputs, result);
        else
            Gadget(timeline, property, outputs, result).examine_all(options.order);
    });
}

} // namespace mascon::checker
