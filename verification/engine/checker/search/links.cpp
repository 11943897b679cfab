#include "checker/search/links.h"

namespace mascon::checker {

Links::Links(Algebra &algebra, uint32_t newer_frame) : algebra_(algebra) {
    std::vector<VariableId> inherited;
    Rows definitions;
    for (VariableId id = 0; id < algebra.variables.size(); ++id) {
        const Variable &variable = algebra.variables[id];
        if (variable.inherited && algebra.components[variable.component].frame == newer_frame) {
            inherited.push_back(id);
            definitions.push_back({variable.definition, {}});
        }
    }
    const std::vector<Sum> found = syndromes_of(algebra, definitions, 0, SIZE_MAX);
    for (size_t i = 0; i < inherited.size(); ++i)
        syndromes_[inherited[i]] = found[i];
}

Space Links::intern(const Echelon &span) {
    if (span.rank() == 0)
        return 0;
    const auto [entry, is_new] = ids_.emplace(span.basis(), static_cast<Space>(spaces_.size()));
    if (is_new)
        spaces_.push_back(entry->first);
    return entry->second;
}

Candidates Links::candidates(std::vector<VariableId> variables) const {
    Deadline::tick();
    std::map<ComponentId, std::map<size_t, Sum>> parts;
    for (size_t i = 0; i < variables.size(); ++i)
        for (const uint64_t coordinate : syndromes_.at(variables[i]))
            parts[static_cast<ComponentId>(coordinate / 64)][i].push_back(coordinate);
    std::vector<std::vector<ComponentId>> needs(variables.size());
    for (const auto &[component, syndromes] : parts) {
        Echelon span;
        std::vector<bool> cancels(variables.size());
        for (const auto &[index, syndrome] : syndromes)
            if (Sum members{index}; !span.insert(syndrome, members))
                for (const uint64_t member : members)
                    cancels[member] = true;
        for (const auto &entry : syndromes)
            if (!cancels[entry.first])
                needs[entry.first].push_back(component);
    }
    std::vector<uint64_t> sketches;
    sketches.reserve(needs.size());
    for (const std::vector<ComponentId> &components : needs)
        sketches.push_back(Reached::sketch_of(components));
    return {std::move(variables), std::move(needs), std::move(sketches)};
}

std::vector<VariableId> Candidates::possible(const Reached &met) const {
    std::vector<VariableId> left;
    const auto is_met = [&](ComponentId id) { return met.flags[id]; };
    for (size_t i = 0; i < variables.size(); ++i)
        if ((sketches[i] & ~met.sketch) == 0 &&
            std::all_of(needs[i].begin(), needs[i].end(), is_met))
            left.push_back(variables[i]);
    return left;
}

Reached Links::with_components_of(Reached reached, const std::vector<VariableId> &variables) const {
    for (const VariableId id : variables)
        for (const uint64_t coordinate : syndromes_.at(id))
            reached.add(static_cast<ComponentId>(coordinate / 64));
    return reached;
}

Space Links::within(const Reached &reached, const std::vector<VariableId> &variables) {
    Deadline::tick();
    // In a component that the older bits do not reach, a link is on its own: if its syndromes do
    // not cancel there, it is balanced whatever those bits are.
    Echelon outside, links;
    for (const VariableId id : variables) {
        const Sum &syndrome = syndromes_.at(id);
        Sum rest, link{id};
        std::copy_if(syndrome.begin(), syndrome.end(), std::back_inserter(rest),
                     [&](uint64_t coordinate) { return !reached.flags[coordinate / 64]; });
        if (!outside.insert(std::move(rest), link))
            links.insert(std::move(link));
    }
    return intern(links);
}

Rows Links::rows_of(Space space, Side side, bool with_first) {
    const auto [entry, is_new] = rows_.try_emplace({space, side, with_first});
    for (size_t i = 0; is_new && i < spaces_[space].size(); ++i) {
        auto [newer, older] = rows_of_link(algebra_, spaces_[space][i], with_first, 0);
        entry->second.push_back({(side == Side::NEWER ? newer : older).terms, spaces_[space][i]});
    }
    return entry->second;
}

Space Links::felt(const Rows &rows, Side side, Space space) {
    if (space == 0)
        return 0;
    Deadline::tick();
    Rows all = rows_of(space, side, true);
    all.insert(all.begin(), rows.begin(), rows.end());
    Echelon span;
    for (Row &row : biased_rows(algebra_, std::move(all), 0))
        span.insert(std::move(row.tag));
    return intern(span);
}

} // namespace mascon::checker
