// Plans a frame: its inputs, its gates, and which variables its products join.
#pragma once

#include "checker/offsets.h"
#include "checker/trace.h"

namespace mascon::checker {

// Variables are numbered within the frame here.
struct Inputs {
    struct Given {
        NodeId node;
        std::vector<uint32_t> addends;
        Offset offset = 0;
    };
    struct Group {
        std::vector<uint32_t> shares;
        bool is_secret;
    };

    uint32_t add(Variable variable) {
        variables.push_back(std::move(variable));
        return static_cast<uint32_t>(variables.size() - 1);
    }

    std::vector<Variable> variables;
    std::vector<Group> sharings;
    std::vector<Given> given;
};

struct Start {
    Position position;
    Inputs inputs;
    std::vector<NodeId> replayed; // earlier gates that the frame computes again, in order
};

struct Plan {
    Inputs inputs; // those of the start, and those that the run labels later
    std::vector<NodeId> gates;
    std::vector<uint32_t> component_of; // equal for the variables of one component
    NodeId overflow = NONE;
};

// Plans up to `end`, or to the first product from `first_stop` on that would exceed `limit`.
Plan plan_frame(const Trace &trace, const Start &start, NodeId end, NodeId first_stop,
                unsigned limit);

} // namespace mascon::checker
