// What the checker is asked, and what it answers.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace mascon {

// Where a probe sits. The front end chooses what the fields mean; the checker hands them back.
struct Site {
    uint32_t cycle = 0;
    uint32_t address = 0; // of the instruction
    uint32_t place = 0;   // a wire, register or bus
    uint32_t kind = 0;    // value, transition, glitch, branch...
};

namespace checker {
struct Answers;
}

struct Options {
    unsigned order = 1;
    double timeout = 0;      // in seconds; 0 is none
    unsigned max_leaks = 16; // stop after this many; one is kept for each address and place
    // A product that would join more variables than this asks for a cut. Tests lower it.
    unsigned component_limit = 24;
    // For tests: try the graph first at order 1, though the algebra would be quick.
    bool graph_first = false;
    // How many gates beneath a probe the graph opens at first. Tests lower it.
    unsigned cone_limit = 512;
    // For tests: above order 1, whether to try the composition of gadgets first.
    bool composes = true;
    // If given, what earlier checks have worked out. It is used above order 1, and added to.
    checker::Answers *answers = nullptr;
    // Called a few times a second with the fraction done. It may throw to stop the check.
    std::function<void(double)> progress;
};

using Assignment = std::vector<std::pair<std::string, bool>>;

// Two values of the secrets under which the XOR of some observed bits has different biases.
struct Witness {
    Assignment publics; // inputs that are not listed are 0
    Assignment secrets_a;
    Assignment secrets_b;
    double probability_a = 0; // that the XOR is 1
    double probability_b = 0;
    std::string expression; // the XOR, as a polynomial in the shares
    // For each probe of the finding, the bits that are in the XOR.
    std::vector<std::vector<uint32_t>> bits;
    bool exact = true; // false if the probabilities were measured by sampling the masks
};

struct Finding {
    std::vector<Site> probes; // in the order of the run
    bool steers = false;      // a branch or an address, not a probe
    // The shares that met, such as "key[3] share 0".
    std::vector<std::string> shares;
    Witness witness;    // for a leak
    std::string reason; // for an undecided set
};

enum class Verdict : uint8_t { SECURE, LEAK, INCONCLUSIVE };

struct Result {
    Verdict verdict = Verdict::SECURE;
    std::string reason; // why it is inconclusive
    std::vector<Finding> leaks;
    std::vector<Finding> undecided;
    // Decisions on public or released symbols: the proof covers the way that the run took.
    std::vector<Site> assumptions;
    uint64_t probes = 0; // distinct observation sets
    uint64_t sets = 0;   // combinations of them that were decided
    uint64_t cuts = 0;
    bool sealed = false;        // fresh masks made all frames independent
    bool composed = false;      // it is a network of PINI gadgets
    bool stopped_early = false; // by the timeout or a limit on findings
};

} // namespace mascon
