// The values of `x` and of nets without a driver: arbitrary and public. Each is new in every cycle
// or, if they are held, the same in all.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/engine.h"
#include "netlist/circuit.h"

namespace mascon::netlist {

// Most are the unreachable defaults of `case` statements, so a bit is made only when asked for.
class UndefinedValues {
  public:
    UndefinedValues(Engine &engine, bool are_held) : engine_(engine), are_held_(are_held) {}

    bool are_held() const { return are_held_; }
    Bit at(Wire wire, int32_t step);

    // A symbolic condition that selects a `case` also draws in its unreachable default. If `bit` is
    // made of undefined values and one other bit, this is that bit.
    std::optional<Bit> condition_in(Bit bit);

  private:
    // What a node is computed from.
    enum Origin : uint8_t { UNDEFINED = 1, OTHER = 2, BOTH = UNDEFINED | OTHER };

    void trace_origins();

    Engine &engine_;
    bool are_held_;
    std::unordered_map<uint64_t, Bit> bits_;
    std::vector<uint8_t> origins_; // by node
};

} // namespace mascon::netlist
