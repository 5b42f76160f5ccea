#pragma once

#include <span>
#include <vector>

namespace assay {

/// What a tree may ask about: a value for each row, NaN where it is unknown.
struct Attribute {
    /// An ordered attribute is split at a threshold; any other, one value against the rest.
    bool ordered;
    std::vector<double> values;
};

/// A node of a classification tree over yes-or-no outcomes.
struct TreeNode {
    int rows = 0;
    int hits = 0;
    /// The first child has the rows whose attribute is below, or equal to, the value; the second has the other rows
    /// where it is known. A leaf has no children.
    int attribute = -1;
    double value = 0;
    std::vector<TreeNode> children;

    double rate() const { return static_cast<double>(hits) / rows; }
};

struct TreeRules {
    int depth;
    /// As a G statistic. Chance exceeds this default once in a thousand splits.
    double leastGain = 10.83;
    /// In rows.
    double smallestSplit = 0;
    double smallestLeaf = 0;
};

/// Splits by information gain.
TreeNode growTree(const std::vector<Attribute>& attributes, const std::vector<bool>& outcomes, const TreeRules& rules);
/// The nodes from the root to the leaf that a row of known, ordered values falls into.
std::vector<const TreeNode*> branchOf(const TreeNode& tree, std::span<const double> row);
/// Each attribute's share of the information that the tree's splits gain.
std::vector<double> importances(const TreeNode& tree, std::size_t attributes);

} // namespace assay
