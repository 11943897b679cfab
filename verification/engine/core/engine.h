// Records one run of a program or circuit, with symbolic bits, for the checker to judge.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/id_table.h"
#include "core/result.h"

namespace mascon {

// A Boolean function of the labelled inputs: twice a node's index, plus 1 if negated.
// Equal handles are equal functions. A handle stays valid and keeps its meaning for ever.
using Bit = uint32_t;
constexpr Bit ZERO = 0;
constexpr Bit ONE = 1;
constexpr size_t MAX_SHARES = 32;

constexpr bool is_constant(Bit bit) {
    return bit <= ONE;
}
constexpr Bit bit_not(Bit bit) {
    return bit ^ 1;
}

enum class NodeKind : uint8_t { CONSTANT, PUBLIC, RANDOM, SECRET, XOR, AND };

struct Node {
    Bit left;  // for an input, its index in Recording::names
    Bit right; // for an input, unused
    NodeKind kind;
    bool value;               // in the concrete run
    bool labelled;            // reached by a secret or a random bit
    bool was_negated = false; // the run first computed this XOR's complement
};

enum class EventKind : uint8_t { PROBE, DECISION, RELEASE, BOUNDARY };

struct Event {
    uint32_t members; // where its nodes start in Recording::members
    uint32_t size;
    uint32_t nodes; // how many nodes existed when it happened
    EventKind kind;
    Site site;
};

struct Sharing {
    std::string name;
    std::vector<Bit> shares;
};

struct Recording {
    std::vector<Node> nodes;
    std::vector<std::string> names;
    std::vector<Sharing> sharings;
    std::vector<Event> events;
    std::vector<Bit> members;
    // The probes on a zero flag, by event: how many of its members are of the old word.
    std::unordered_map<uint32_t, uint32_t> zero_flags;
};

// A limit of size was passed. Python sees a MemoryError with this message.
struct TooLarge : std::bad_alloc {
    explicit TooLarge(const char *why) : message(why) {}
    const char *what() const noexcept override { return message; }
    const char *message;
};

class Engine {
  public:
    Engine();

    // Inputs. Names are per bit, such as "a0[3]". Each input also has a value in the concrete run.
    Bit public_bit(const std::string &name, bool value);
    Bit random_bit(const std::string &name, bool value);
    // A uniform sharing of one secret bit, with a share for each value. One share is unmasked.
    std::vector<Bit> shared_bit(const std::string &name, const std::vector<bool> &values);

    Bit bit_xor(Bit a, Bit b) {
        if (is_constant(a) || is_constant(b) || is_constant(a ^ b))
            return a ^ b;
        return make_xor(a, b);
    }
    Bit bit_and(Bit a, Bit b) {
        if (a == ZERO || b == ZERO || a == bit_not(b))
            return ZERO;
        if (a == ONE || a == b)
            return b;
        return b == ONE ? a : make_and(a, b);
    }
    Bit bit_or(Bit a, Bit b) { return bit_not(bit_and(bit_not(a), bit_not(b))); }
    Bit bit_mux(Bit select, Bit if_zero, Bit if_one) {
        if (is_constant(select))
            return select == ONE ? if_one : if_zero;
        return bit_xor(if_zero, bit_and(select, bit_xor(if_zero, if_one)));
    }

    // The bit's value in the concrete run.
    bool value(Bit bit) const { return recording_.nodes[bit >> 1].value != ((bit & 1) != 0); }
    // False if only constants and public inputs reach the bit. A released bit stays labelled.
    bool is_labelled(Bit bit) const { return recording_.nodes[bit >> 1].labelled; }

    // One probe that sees all these bits together. Constants and repeats are dropped. A set that
    // was seen before is dropped too, so a leak is reported where it first occurs.
    void observe(const Bit *bits, size_t count, const Site &site);
    void observe(const std::vector<Bit> &bits, const Site &site) {
        observe(bits.data(), bits.size(), site);
    }

    // One probe on a flag that says whether a word is zero, as `before` gives way to `after`. It
    // sees both words whole, but for one that is zero with probability at most 2^-24.
    void observe_zero_flag(const std::vector<Bit> &before, const std::vector<Bit> &after,
                           const Site &site);

    // A bit that steers the run: a branch, an address, a select. Returns its concrete value.
    // It is a leak unless the checker finds the bit public; then Result::assumptions lists it.
    bool decide(Bit bit, const Site &site);

    // From here on the XOR of these shares is public. Call it before they are joined.
    void release(const std::vector<Bit> &shares, const Site &site);

    // A hint that this is a good place to cut: a backward jump, a call, a return, a clock edge.
    // It is never trusted, and the checker works out what is live.
    void boundary();

    // The decisions that are not functions of these bits alone, in their order.
    std::vector<Site> decisions_beyond(const std::vector<Bit> &bits) const;

    // Decide the run so far.
    Result check(const Options &options) const;

    const Recording &recording() const { return recording_; }

  private:
    Bit make_xor(Bit a, Bit b);
    Bit make_and(Bit a, Bit b);
    Bit make_input(NodeKind kind, const std::string &name, bool value);
    Bit make_gate(NodeKind kind, Bit a, Bit b, bool value);
    void record(EventKind kind, const Bit *bits, size_t count, const Site &site);

    Recording recording_;
    IdTable gates_;
    IdTable probes_;
    std::vector<Bit> scratch_;
};

} // namespace mascon
