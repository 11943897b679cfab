// Cuts that fresh masks seal, and the change of variables that then makes all frames one.
//
// The frames depend on each other only through their inherited variables. Each of those goes, or
// takes the place of an older variable, in one of these ways:
// - A pivot is a mask r that is only ever added, and that enters an inherited x = y + r. Given all
//   else, x is uniform just as r is, so x takes r's place, and r becomes x + y. A sharing is sealed
//   if each share but one has a pivot.
// - A copy of a sharing that is only ever added takes that sharing's place.
// - If only some of its shares go on, it becomes its value and masks, which can be pivots.
// - A variable that is only ever added gives way to its definition.
// If that covers all, the components of all frames are independent, given the secrets.
//
// Sharings that have masks, but too few for a pivot each, may be left open. They then count as
// independent too, which proves nothing until open_cuts.h has widened the probes.
#pragma once

#include "checker/findings/findings.h"
#include "checker/judging/rows.h"

namespace mascon::checker {

class Seals {
  public:
    // The shares of a sharing, or one mask.
    struct Group {
        Sum variables;
        bool is_mask, is_multiplied;
        // It hides a product, or is released. Its definition in its place would say less.
        bool is_better_kept;

        // One share follows from the others and the secret.
        Sum free() const { return {variables.begin(), variables.end() - (is_mask ? 0 : 1)}; }
    };

    Seals(Algebra &algebra, bool may_leave_open);

    // False if an inherited variable is multiplied and not sealed. Nothing else may be asked then.
    bool hold() const { return hold_; }
    // The name of that variable, or of the first that is open.
    const std::string &gap() const { return gap_; }
    // By the frame that inherits them.
    const std::map<uint32_t, std::vector<Group>> &open_groups() const { return open_; }
    // Lets the probe see these too. They are in the independent variables.
    void widen(const Probe &probe, std::vector<Terms> links) { links_[&probe] = std::move(links); }
    std::vector<Seen> seen_by(const std::vector<const Probe *> &probes) const;
    bool changes(const Probe &probe) const;
    // The same bit, in the independent variables.
    Terms rewritten(Terms terms, bool with_first = true);
    // Rows in the independent variables, with the same span as these bits.
    Rows rows_of(const std::vector<Seen> &seen);
    // True only if the bits' distribution is the same for all secrets.
    bool are_secure(const std::vector<Seen> &seen, Time time);

  private:
    using Groups = std::vector<const Group *>;
    // What becomes of a variable that has gone. It holds only variables that go at later steps.
    struct Rule {
        uint32_t step;
        Sum link;    // of a pivot: the inherited variables whose sum holds it and no other pivot
        Terms terms; // of any other
    };

    std::vector<Group> inherited_groups(ComponentId first, ComponentId end) const;
    bool seal_frame(const std::vector<Group> &groups);
    void split_open_addend_of(const Group &group);
    void leave_open(Groups &kept, Groups &replaced);
    std::vector<Sum> masks_of(const Group &group);
    bool take_over(const Group &group);
    void split_sharing_of(VariableId share);
    bool find_pivots(const Group &group, Echelon &masks, Sum &sealed);
    void link_pivots(const Sum &sealed, const Sum &pivots);
    void keep_secret(ComponentId id, Variables sharing, Time until);
    void remove(VariableId id, Rule rule);
    // The variables of the terms that are among `chosen`, which is by component.
    Sum part_of(const Terms &terms, const std::vector<Variables> &chosen) const;

    Algebra &algebra_;
    bool may_leave_open_, hold_ = true;
    std::string gap_;
    uint32_t steps_ = 0;
    std::vector<Variables> added_masks_, gone_; // by component
    std::unordered_map<VariableId, Rule> rules_;
    std::unordered_map<VariableId, Terms> definitions_; // rewritten as far as their own cut
    std::map<uint32_t, std::vector<Group>> open_;
    std::set<uint64_t> open_variables_;
    std::unordered_map<const Probe *, std::vector<Terms>> links_;
};

} // namespace mascon::checker
