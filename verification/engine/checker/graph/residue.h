// Removes from the recorded gates what a mask hides, without expanding any product.
//
// Each observed bit and each operand of a product is a form: a sum of leaves, which are inputs and
// products. A leaf's column lists the forms that hold it. If that column is the sum of some masks'
// columns, then adding the leaf to those masks cancels it in every form. The forms beneath the
// leaf do not hold it, so they and the leaf stay as they are, and doing it twice undoes it. So it
// permutes the values of the masks, and the distribution of the observed bits does not change.
//
// A mask that is only multiplied, by a bit in some products and by its complement in the others,
// reaches just one of those two kinds at a time. So each kind may as well have a mask of its own.
// That is what makes the HPC2 gadget secure.
#pragma once

#include "checker/algebra/polynomial.h"
#include "checker/frames/timeline.h"

namespace mascon::checker {

// The residue's bits as polynomials, less their constant terms. Variables that are neither masks
// nor listed are public.
struct Expansion {
    std::vector<Poly> rows;
    Shape shape; // each secret is a sharing of one share
    std::vector<std::pair<NodeId, Variables>> secrets;
};

// What the distribution is a function of: the secrets, or each of their shares. In the second case
// the shares are no masks, and a node of kind SECRET stands for its first share.
enum class Given : uint8_t { SECRETS, SHARES };

class Residue {
  public:
    static constexpr size_t MAX_NODES = size_t{1} << 15;

    // Opens the latest `most_nodes` gates beneath the observed ones. An earlier node counts as a
    // secret, unless it is public, or a mask that no earlier gate uses. Only the gates that
    // events depend on count as uses, so for other bits nothing follows unless `is_whole`.
    Residue(const Timeline &timeline, const std::vector<NodeId> &observed,
            size_t most_nodes = MAX_NODES, Given given = Given::SECRETS);

    // All gates were opened, so the secrets are inputs.
    bool is_whole() const { return is_whole_; }
    // And no leaf is a function of others, so each value of the leaves can occur.
    bool is_exact() const;
    // The secrets on which the distribution may still depend.
    std::vector<NodeId> secrets() const;
    // The observed bits have become as many independent sums of masks.
    bool is_uniform() const;
    // Spans the sums of observed bits, by index, that no mask makes uniform just by being added.
    std::vector<Sum> unmasked_sums() const;
    // Empty if it is too large.
    std::optional<Expansion> expand() const;

  private:
    using Column = std::vector<uint64_t>; // a bit for each form
    enum class Role : uint8_t { MASK, SECRET, PUBLIC, PRODUCT };
    struct Leaf {
        NodeId node;
        Role role;
        size_t operands; // of a product: the first of its two forms
        Column column;
    };

    void find_leaves(const std::vector<NodeId> &observed, size_t most_nodes);
    Role role_of(NodeId id, NodeId first_opened) const;
    void separate_shares();
    bool remove_hidden_leaves();
    bool separate_exclusive_uses();
    bool separate_uses(size_t mask, const std::vector<size_t> &product_of);
    bool are_equal(size_t first_form, size_t second_form) const;
    Sum forms_of(const Leaf &leaf) const;

    const Timeline &timeline_;
    size_t observed_;
    bool is_whole_ = true;
    std::vector<Leaf> leaves_; // a product follows the leaves of its operands
    Column needed_;            // the forms that the observed bits still depend on
};

// True only if the nodes' distribution is the same for all secrets, released or not. It starts with
// `first_nodes` gates, and goes deeper as needed, so fresh masks keep the work local.
bool is_secure_on_graph(const Timeline &timeline, const std::vector<NodeId> &observed,
                        size_t first_nodes);

} // namespace mascon::checker
