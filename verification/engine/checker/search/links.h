// Quick bounds on the links across one cut (see straddle.h), from components alone.
#pragma once

#include <deque>

#include "checker/judging/straddle.h"

namespace mascon::checker {

// A space of parities of the newer frame, by number. Space 0 holds only zero.
using Space = uint32_t;
enum class Side : uint8_t { OLDER, NEWER };

// A set of components. Its sketch has bit `id % 64` for each, which tells at once that most other
// sets are no subset of it.
struct Reached {
    static uint64_t sketch_of(const std::vector<ComponentId> &components) {
        uint64_t sketch = 0;
        for (const ComponentId id : components)
            sketch |= uint64_t{1} << id % 64;
        return sketch;
    }
    void add(ComponentId id) {
        flags[id] = true;
        sketch |= uint64_t{1} << id % 64;
    }
    void add(const std::vector<ComponentId> &components) {
        for (const ComponentId id : components)
            add(id);
    }

    std::vector<bool> flags;
    uint64_t sketch = 0;
};

// Variables of the newer frame. Each can be in a link only if the older bits reach all of its
// `needs`: the components in which no sum of the others can cancel it.
struct Candidates {
    std::vector<VariableId> variables;
    std::vector<std::vector<ComponentId>> needs;
    std::vector<uint64_t> sketches; // of the needs

    // Those whose needs are met.
    std::vector<VariableId> possible(const Reached &met) const;
};

class Links {
  public:
    Links(Algebra &algebra, uint32_t newer_frame);

    Candidates candidates(std::vector<VariableId> variables) const;
    // Beside these variables, another needs nothing in the components where they can cancel it.
    Reached with_components_of(Reached reached, const std::vector<VariableId> &variables) const;
    // Contains every parity of the variables that bits in the `reached` components of the older
    // frame can bias.
    Space within(const Reached &reached, const std::vector<VariableId> &variables);
    // Contains every parity of the space that the rows, on this side of the cut, correlate with.
    Space felt(const Rows &rows, Side side, Space space);
    Rows rows_of(Space space, Side side, bool with_first);

  private:
    Space intern(const Echelon &span);

    Algebra &algebra_;
    std::unordered_map<VariableId, Sum> syndromes_; // 64 coordinates for each component
    std::deque<std::vector<Sum>> spaces_{{}};
    std::map<std::vector<Sum>, Space> ids_{{{}, 0}};
    std::map<std::tuple<Space, Side, bool>, Rows> rows_;
};

} // namespace mascon::checker
