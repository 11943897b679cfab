#include "checker/judging/straddle.h"

namespace mascon::checker {
namespace {

constexpr size_t MAX_REFINED_LINKS = 64;
constexpr unsigned MAX_LINKED_FRAMES = 2000; // so that the stack holds

using ByFrame = std::map<uint32_t, Rows>;

std::map<ComponentId, Variables> supports_of(const Algebra &algebra, const Rows &rows) {
    std::map<ComponentId, Variables> supports;
    for (const Row &row : rows)
        for (const Term &term : row.terms)
            supports[term.component] |= algebra.atoms.variables(term.atom);
    return supports;
}

std::vector<Sum> span_of_tags(const Rows &rows) {
    Echelon span;
    for (const Row &row : rows)
        span.insert(row.tag);
    return span.basis();
}

// The sum of these inherited variables, after their cut and before it.
std::pair<Row, Row> on_both_sides(Algebra &algebra, const Sum &variables) {
    std::pair<Row, Row> rows;
    for (const uint64_t id : variables) {
        rows.first.terms = algebra.sum(rows.first.terms, {algebra.term_of(id)});
        rows.second.terms = algebra.sum(rows.second.terms, algebra.variables[id].definition);
    }
    return rows;
}

// A link that no function of the newer bits correlates with adds nothing to the sum.
std::vector<Sum> links_felt(Algebra &algebra, const Rows &newer, const std::vector<Sum> &links,
                            Time time) {
    if (links.empty() || links.size() > MAX_REFINED_LINKS)
        return links;
    Rows rows;
    for (const Row &row : newer)
        rows.push_back({row.terms, {}});
    for (const Sum &link : links)
        rows.push_back({rows_of_link(algebra, link, true, time).first.terms, link});
    return span_of_tags(biased_rows(algebra, std::move(rows), time));
}

// Masks that the cuts in between have only copied are the same bits as at the first of those cuts.
// If the older bits bias no parity of them there, the two sides are independent.
bool is_unlinked(Algebra &algebra, const Rows &newer, const ByFrame &older, Time time) {
    const auto &[frame, rows] = *older.rbegin();
    std::vector<VariableId> masks = inherited_masks(algebra, newer, time);
    for (VariableId &id : masks)
        while (algebra.components[algebra.variables[id].component].frame > frame + 1) {
            id = algebra.as_variable(algebra.variables[id].definition);
            if (id == NONE || !algebra.variables[id].inherited)
                return false;
        }
    return links_between(algebra, rows, masks, older.size() > 1, time).empty();
}

bool is_secure(Algebra &algebra, ByFrame frames, Time time, unsigned depth = 0) {
    if (depth > MAX_LINKED_FRAMES)
        return false;
    Deadline::tick();
    const uint32_t frame = frames.rbegin()->first;
    const Rows newer = std::move(frames[frame]);
    frames.erase(frame);
    if (frames.empty())
        return judge_rows(algebra, newer, time).secure;

    const auto before = frames.find(frame - 1);
    if (before == frames.end() && is_unlinked(algebra, newer, frames, time))
        return judge_rows(algebra, newer, time).secure &&
               is_secure(algebra, std::move(frames), time, depth + 1);
    const std::vector<Sum> links =
        links_felt(algebra, newer,
                   links_between(algebra, before == frames.end() ? Rows{} : before->second,
                                 inherited_masks(algebra, newer, time),
                                 frames.begin()->first != frame - 1, time),
                   time);
    std::vector<std::vector<Sum>> spellings;
    for (const std::optional<bool> with_first : {std::optional<bool>(), {false}, {true}}) {
        spellings.emplace_back();
        for (const Sum &link : links)
            spellings.back().push_back(with_fewest_shares(algebra, link, with_first, time));
    }
    // If the probe sees two shares of three, their sum tells it nothing new, but the third would.
    spellings.push_back(links);
    std::vector<Rows> tried;
    for (const std::vector<Sum> &spelling : spellings) {
        Rows linked = newer;
        ByFrame older = frames;
        for (const Sum &link : spelling) {
            auto [here, there] = on_both_sides(algebra, link);
            linked.push_back(std::move(here));
            older[frame - 1].push_back(std::move(there));
        }
        const auto same = [](const Row &a, const Row &b) { return a.terms == b.terms; };
        if (std::any_of(tried.begin(), tried.end(), [&](const Rows &rows) {
                return std::equal(linked.begin(), linked.end(), rows.begin(), same);
            }))
            continue;
        if (judge_rows(algebra, linked, time).secure &&
            is_secure(algebra, std::move(older), time, depth + 1))
            return true;
        tried.push_back(std::move(linked));
    }
    return false;
}

} // namespace

std::vector<VariableId> inherited_masks(Algebra &algebra, const Rows &rows, Time time) {
    std::vector<VariableId> masks;
    for (const auto &[id, used] : supports_of(algebra, rows)) {
        const Roles roles(algebra.atoms.shape(algebra.shape_at(id, time)), used);
        for (Variables left = used & roles.masks; left != 0; left &= left - 1) {
            const VariableId variable = algebra.components[id].variables[index_of(left)];
            if (algebra.variables[variable].inherited)
                masks.push_back(variable);
        }
    }
    return masks;
}

std::vector<Sum> links_between(Algebra &algebra, const Rows &older,
                               const std::vector<VariableId> &newer, bool still_older, Time time) {
    Rows rows;
    for (const Row &row : older)
        rows.push_back({row.terms, {}});
    for (const VariableId id : newer)
        rows.push_back({algebra.variables[id].definition, {id}});
    // Older frames act on this one only through its inherited variables, so give all of those away.
    if (still_older)
        for (const auto &entry : supports_of(algebra, rows))
            for (const VariableId id : algebra.components[entry.first].variables)
                if (algebra.variables[id].inherited)
                    rows.push_back({{algebra.term_of(id)}, {}});
    return span_of_tags(biased_rows(algebra, std::move(rows), time));
}

Sum with_fewest_shares(const Algebra &algebra, const Sum &link, std::optional<bool> with_first,
                       Time time) {
    std::map<ComponentId, Variables> members;
    for (const uint64_t id : link)
        members[algebra.variables[id].component] |= algebra.variables[id].bit();
    Sum variables;
    for (auto &[id, set] : members) {
        for (const Variables sharing :
             algebra.atoms.shape(algebra.shape_at(id, time)).secret_sharings) {
            const unsigned twice = 2 * count(set & sharing);
            const bool has_first = (set & lowest(sharing)) != 0;
            if (twice > count(sharing) ||
                (twice == count(sharing) && has_first != with_first.value_or(has_first)))
                set ^= sharing;
        }
        for (Variables left = set; left != 0; left &= left - 1)
            variables.push_back(algebra.components[id].variables[index_of(left)]);
    }
    return collect(std::move(variables));
}

std::pair<Row, Row> rows_of_link(Algebra &algebra, const Sum &link, std::optional<bool> with_first,
                                 Time time) {
    return on_both_sides(algebra, with_fewest_shares(algebra, link, with_first, time));
}

Judgement judge(Algebra &algebra, Rows rows, Time time) {
    ByFrame frames;
    for (Row &row : rows)
        if (!row.terms.empty())
            frames[algebra.frame_of(row.terms)].push_back(std::move(row));
    for (const auto &entry : frames)
        if (Judgement alone = judge_rows(algebra, entry.second, time); !alone.secure)
            return alone;
    return {frames.size() <= 1 || is_secure(algebra, std::move(frames), time), {}};
}

} // namespace mascon::checker
