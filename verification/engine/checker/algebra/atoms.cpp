#include "checker/algebra/atoms.h"

#include <stdexcept>

#include "checker/algebra/joint.h"

namespace mascon::checker {
namespace {

constexpr uint64_t pair_of(uint32_t first, uint32_t second) {
    return uint64_t{first} << 32 | second;
}

template <typename Map, typename Key, typename Compute>
const typename Map::mapped_type &remembered(Map &answers, const Key &key, Compute compute) {
    if (const auto found = answers.find(key); found != answers.end())
        return found->second;
    Key kept = key;
    return answers.emplace(std::move(kept), compute()).first->second;
}

} // namespace

Atom Atoms::intern(Poly f) {
    const auto fresh = static_cast<Atom>(polys_.size());
    const Atom atom =
        ids_.intern(HashWords()(f), fresh, [&](uint32_t id) { return polys_[id] == f; });
    if (atom == fresh) {
        supports_.push_back(support(f));
        factors_.push_back(multiplied(f));
        polys_.push_back(std::move(f));
    }
    return atom;
}

ShapeId Atoms::intern(const Shape &shape) {
    const auto [entry, is_new] = shape_ids_.emplace(shape, static_cast<ShapeId>(shapes_.size()));
    if (is_new)
        shapes_.push_back(shape);
    return entry->second;
}

std::vector<Poly> Atoms::polys(const AtomSet &set) const {
    std::vector<Poly> rows;
    rows.reserve(set.size());
    for (const Atom atom : set)
        rows.push_back(polys_[atom]);
    return rows;
}

Atom Atoms::sum(Atom a, Atom b) {
    if (a == 0 || b == 0 || a == b)
        return a ^ b;
    return remembered(sums_, pair_of(std::min(a, b), std::max(a, b)),
                      [&] { return intern(add(polys_[a], polys_[b])); });
}

std::optional<Atom> Atoms::product(Atom a, Atom b) {
    return remembered(products_, pair_of(std::min(a, b), std::max(a, b)), [&] {
        std::optional<Poly> result = multiply(polys_[a], polys_[b]);
        return result ? std::optional(intern(std::move(*result))) : std::nullopt;
    });
}

Dependence Atoms::dependence(ShapeId shape, Atom atom) {
    return remembered(dependences_, pair_of(shape, atom), [&] {
        const Roles roles(shapes_[shape], supports_[atom]);
        const std::optional<Poly> expanded = roles.expand(polys_[atom]);
        if (!expanded || support(*expanded) & roles.masks)
            return Dependence::MASKS;
        return support(*expanded) & roles.secrets ? Dependence::SECRETS : Dependence::PUBLIC;
    });
}

Bias Atoms::bias(ShapeId shape, Atom atom) {
    return remembered(biases_, pair_of(shape, atom),
                      [&] { return bias_of(polys_[atom], shapes_[shape]); });
}

const AtomSet &Atoms::key(ShapeId shape, const AtomSet &set) {
    key_ = set;
    key_.push_back(shape);
    return key_;
}

bool Atoms::holds_a_secret(ShapeId shape, Variables used) const {
    const std::vector<Variables> &sharings = shapes_[shape].secret_sharings;
    return std::any_of(sharings.begin(), sharings.end(),
                       [&](Variables sharing) { return (sharing & ~used) == 0; });
}

bool Atoms::is_secure(ShapeId shape, const AtomSet &set) {
    Variables used = 0;
    for (const Atom atom : set)
        used |= supports_[atom];
    if (!holds_a_secret(shape, used))
        return true;
    return verdicts_.find(shape, set,
                          [&] { return checker::is_secure(polys(set), shapes_[shape]); });
}

const std::vector<Poly> &Atoms::biased(ShapeId shape, const AtomSet &set) {
    Echelon span;
    for (const Atom atom : set)
        span.insert(polys_[atom]);
    AtomSet basis;
    for (Poly &row : span.basis())
        basis.push_back(intern(std::move(row)));
    return remembered(biased_, key(shape, basis),
                      [&] { return biased_sums(polys(basis), shapes_[shape]); });
}

const std::vector<uint64_t> &Atoms::syndromes(ShapeId shape, const AtomSet &set) {
    return remembered(syndromes_, key(shape, set), [&] {
        Echelon span;
        for (const Poly &row : biased(shape, set))
            span.insert(row);
        // Beyond the biased sums the atoms are uniform, so there are no more of them than masks.
        std::vector<uint64_t> words;
        uint64_t next = 0;
        for (const Atom atom : set) {
            Sum tag{next};
            if (span.insert(polys_[atom], tag)) {
                if (next == MAX_VARIABLES)
                    throw std::logic_error("more uniform bits than masks");
                words.push_back(uint64_t{1} << next++);
                continue;
            }
            words.push_back(0);
            for (const uint64_t coordinate : tag)
                if (coordinate != next)
                    words.back() |= uint64_t{1} << coordinate;
        }
        return words;
    });
}

} // namespace mascon::checker
