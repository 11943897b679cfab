#include "checker/algebra/bias.h"

#include <array>

#include "checker/algebra/tables.h"

namespace mascon::checker {
namespace {

Variables only_added(const Poly &f) {
    return support(f) & ~multiplied(f);
}

// In f = r * g + h the mask r averages out all but the points where g is 0. If g = q + rest for a
// mask q, those are the points with q = rest, so f has half the bias of h with that substituted.
bool sum_over_two_masks(Poly &f, Variables masks) {
    std::array<Variables, MAX_VARIABLES> in_pair{}, in_longer{};
    std::array<unsigned, MAX_VARIABLES> uses{};
    for (const Variables monomial : f) {
        const Variables but_one = monomial & (monomial - 1);
        auto &partners = but_one != 0 && but_one == lowest(but_one) ? in_pair : in_longer;
        for (Variables left = monomial & masks; left != 0; left &= left - 1) {
            partners[index_of(left)] |= monomial & ~lowest(left);
            ++uses[index_of(left)];
        }
    }
    unsigned cheapest = UINT32_MAX;
    Variables r = 0, q = 0;
    for (Variables left = masks; left != 0; left &= left - 1) {
        const unsigned first = index_of(left);
        for (Variables rest = in_pair[first] & ~in_longer[first] & masks; rest; rest &= rest - 1) {
            const unsigned cost = uses[first] * uses[index_of(rest)];
            if (cost < cheapest)
                std::tie(cheapest, r, q) = std::tuple(cost, lowest(left), lowest(rest));
        }
    }
    if (r == 0)
        return false;
    const auto [g, h] = split(f, r);
    std::optional<Poly> reduced = substitute(h, q, add(g, {q}));
    if (reduced)
        f = std::move(*reduced);
    return reduced.has_value();
}

} // namespace

Bias bias_of(const Poly &f, const Shape &shape) {
    const Roles roles(shape, support(f));
    // A mask that is only added makes f uniform, whatever the rest is.
    if (only_added(f) & roles.free)
        return Bias::NONE;
    std::optional<Poly> expanded = roles.expand(f);
    if (!expanded)
        return roles.secrets ? Bias::UNKNOWN : Bias::PUBLIC;
    Poly &rest = *expanded;
    do {
        if (only_added(rest) & roles.masks)
            return Bias::NONE;
    } while (sum_over_two_masks(rest, roles.masks & support(rest)));

    const bool has_secret = (support(rest) & roles.secrets) != 0;
    if (!(support(rest) & roles.masks))
        return has_secret ? Bias::SECRET : Bias::PUBLIC;
    if (!tabulation_cost({rest}, roles))
        return has_secret ? Bias::UNKNOWN : Bias::PUBLIC;
    const Tabulated table = tabulate({rest}, roles);
    if (table.depends_on_secret)
        return Bias::SECRET;
    return table.biased.empty() ? Bias::NONE : Bias::PUBLIC;
}

// Summing over masks may leave a sharing incomplete, which makes its other shares masks too.
bool hides_secrets(Poly f, const Shape &shape) {
    for (;;) {
        const Variables used = support(f);
        const Roles roles(shape, used);
        if (!roles.secrets || (only_added(f) & roles.free))
            return true;
        if (!sum_over_two_masks(f, roles.free & used))
            return bias_of(f, shape) <= Bias::PUBLIC;
    }
}

} // namespace mascon::checker
