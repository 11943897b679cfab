// The labelled sources that reach each wire in one cycle.
#pragma once

#include <cstdint>
#include <vector>

#include "netlist/cycle.h"

namespace mascon::netlist {

class Cones {
  public:
    // An index of a set of sources. Wires with equal sets mostly share one; 0 is the empty set.
    using Id = uint32_t;

    // A glitch passes any gate that no steady constant shuts. A settled value depends on less.
    enum Passing : uint8_t { GLITCHES, VALUES };

    Cones(const Cycle &cycle, Passing passing);

    // Forget the last cycle's cones.
    void clear();
    Id of(Wire wire);
    // The cones asked for since `clear` that lie within no other, in the order they arose.
    std::vector<Id> maximal() const;
    // The first wire that had this cone.
    Wire origin(Id id) const { return cones_[id].origin; }
    unsigned size(Id id) const { return cones_[id].size; }
    bool contains(Id outer, Id inner) const;
    void list_sources(Id id, std::vector<Wire> &sources) const;

  private:
    // A bit set over `leaves_`, as long as its highest member needs.
    struct Cone {
        size_t start;
        uint32_t words;
        uint32_t size;
        Wire origin;
        bool covered;
    };

    Id leaf(Wire source);
    Id join(Id a, Id b, Wire origin);
    template <class Visit> void for_each_leaf(Id id, Visit visit) const;

    const Cycle &cycle_;
    Passing passing_;
    std::vector<Cone> cones_;
    std::vector<uint64_t> words_;
    std::vector<Wire> leaves_;
    std::vector<Id> ids_;
    std::vector<uint32_t> id_epochs_;
    uint32_t epoch_ = 0;
};

} // namespace mascon::netlist
