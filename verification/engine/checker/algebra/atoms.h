// Polynomials by number, with every answer about them remembered. Variables are numbered within a
// component, so all bit slices and all rounds of a cipher share the same few atoms.
#pragma once

#include <deque>
#include <map>

#include "checker/algebra/bias.h"

namespace mascon::checker {

// The number of a polynomial in one component's variables, without a constant term. 0 is zero.
using Atom = uint32_t;
using ShapeId = uint32_t;
// In ascending order, without repeats.
using AtomSet = std::vector<Atom>;

// What a function depends on.
enum class Dependence : uint8_t { PUBLIC, SECRETS, MASKS };

// There are millions of these, so they lie end to end in one array.
class SetVerdicts {
  public:
    template <typename Decide> bool find(ShapeId shape, const AtomSet &set, Decide decide) {
        if (words_.size() > MAX_WORDS)
            *this = {};
        const auto fresh = static_cast<uint32_t>(words_.size());
        const auto size = static_cast<uint32_t>(set.size());
        const uint64_t hash = mix(HashWords()(set), shape);
        const uint32_t at = starts_.intern(hash, fresh, [&](uint32_t start) {
            const uint32_t *entry = &words_[start];
            return entry[SHAPE] == shape && entry[SIZE] == size &&
                   std::equal(set.begin(), set.end(), entry + ATOMS);
        });
        if (at == fresh) {
            words_.insert(words_.end(), {UNDECIDED, shape, size});
            words_.insert(words_.end(), set.begin(), set.end());
        }
        if (words_[at + VERDICT] == UNDECIDED)
            words_[at + VERDICT] = decide() ? SECURE : DOUBTFUL;
        return words_[at + VERDICT] == SECURE;
    }

  private:
    enum Field : uint8_t { VERDICT, SHAPE, SIZE, ATOMS };
    static constexpr uint32_t UNDECIDED = 0, SECURE = 1, DOUBTFUL = 2;
    static constexpr size_t MAX_WORDS = size_t{1} << 28;

    IdTable starts_;
    std::vector<uint32_t> words_;
};

class Atoms {
  public:
    Atoms() { intern(Poly{}); }

    Atom intern(Poly f);
    ShapeId intern(const Shape &shape);
    Atom variable(unsigned index) { return intern(Poly{Variables{1} << index}); }
    const Poly &poly(Atom atom) const { return polys_[atom]; }
    Variables variables(Atom atom) const { return supports_[atom]; }
    // The variables that occur in a product.
    Variables factors(Atom atom) const { return factors_[atom]; }
    const Shape &shape(ShapeId id) const { return shapes_[id]; }
    std::vector<Poly> polys(const AtomSet &set) const;

    Atom sum(Atom a, Atom b);
    std::optional<Atom> product(Atom a, Atom b);

    Dependence dependence(ShapeId shape, Atom atom);
    Bias bias(ShapeId shape, Atom atom);
    // Whether all shares of some secret are used. If not, the variables are uniform or public.
    bool holds_a_secret(ShapeId shape, Variables used) const;
    bool is_secure(ShapeId shape, const AtomSet &set);
    // A word for each atom. A sum of these atoms is balanced unless their words cancel.
    const std::vector<uint64_t> &syndromes(ShapeId shape, const AtomSet &set);

  private:
    template <typename Answer> using ByPair = std::unordered_map<uint64_t, Answer>;
    template <typename Answer> using BySet = std::unordered_map<AtomSet, Answer, HashWords>;

    const AtomSet &key(ShapeId shape, const AtomSet &set);
    const std::vector<Poly> &biased(ShapeId shape, const AtomSet &set);

    std::deque<Poly> polys_;
    std::vector<Variables> supports_, factors_;
    IdTable ids_;
    std::deque<Shape> shapes_;
    std::map<Shape, ShapeId> shape_ids_;
    ByPair<Atom> sums_;
    ByPair<std::optional<Atom>> products_;
    ByPair<Dependence> dependences_;
    ByPair<Bias> biases_;
    SetVerdicts verdicts_;
    BySet<std::vector<Poly>> biased_;
    BySet<std::vector<uint64_t>> syndromes_;
    AtomSet key_;
};

} // namespace mascon::checker
