// The run's bits as polynomials.
//
// A frame is a choice of variables that are masks or uniform sharings; a cut starts a new one. Its
// variables fall into components, which no product and no sharing crosses, so components are
// independent once the secrets are fixed. A bit is a sum of one atom in each of a few components.
#pragma once

#include <string>

#include "checker/algebra/atoms.h"

namespace mascon::checker {

using VariableId = uint32_t;
using ComponentId = uint32_t;
// The index of an event. What has been released depends on it.
using Time = uint32_t;
constexpr uint32_t NONE = UINT32_MAX;

struct Term {
    ComponentId component;
    Atom atom;

    bool operator<(const Term &other) const {
        return std::tie(component, atom) < std::tie(other.component, other.atom);
    }
    bool operator==(const Term &other) const {
        return component == other.component && atom == other.atom;
    }
};

// In ascending order of components, all in one frame. The public part is left out.
using Terms = std::vector<Term>;

struct Variable {
    std::string name;
    Terms definition; // in the frame before; empty for an input of this frame
    ComponentId component = NONE;
    unsigned index = 0; // within the component
    bool inherited = false;
    bool is_spent = false; // a copy of a variable that an earlier frame has multiplied

    Variables bit() const { return Variables{1} << index; }
};

struct Component {
    uint32_t frame;
    std::vector<VariableId> variables;
    std::vector<uint32_t> publics; // the symbols that follow its variables
    std::vector<std::pair<Time, ShapeId>> shapes;
    Variables factors = 0; // the variables that occur in a product

    ShapeId shape_at(Time time) const {
        auto entry = shapes.rbegin();
        while (entry->first > time)
            ++entry;
        return entry->second;
    }
};

struct Algebra {
    explicit Algebra(Atoms &known) : atoms(known) {}

    Atoms &atoms;
    std::vector<Variable> variables;
    std::vector<Component> components;

    Terms sum(const Terms &a, const Terms &b);
    Term term_of(VariableId id) {
        return {variables[id].component, atoms.variable(variables[id].index)};
    }
    // NONE unless the terms are just one variable.
    VariableId as_variable(const Terms &terms) const;
    uint32_t frame_of(const Terms &terms) const { return components[terms[0].component].frame; }
    ShapeId shape_at(ComponentId id, Time time) const { return components[id].shape_at(time); }
    Dependence dependence(const Terms &terms, Time time);
};

// A projection is the set of atoms that some bits have in one component. Calls `visit` with each
// component and the projection on it. It sorts `terms`.
template <typename Visit> void for_each_projection(std::vector<Term> &terms, Visit visit) {
    std::sort(terms.begin(), terms.end());
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    AtomSet atoms;
    atoms.reserve(terms.size());
    for (size_t i = 0; i < terms.size(); ++i) {
        atoms.push_back(terms[i].atom);
        if (i + 1 == terms.size() || terms[i + 1].component != terms[i].component) {
            visit(terms[i].component, atoms);
            atoms.clear();
        }
    }
}

} // namespace mascon::checker
