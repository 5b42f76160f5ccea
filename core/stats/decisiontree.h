#pragma once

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

/// Splits by information gain, and only where a G-test says that the gain is no chance.
TreeNode growTree(const std::vector<Attribute>& attributes, const std::vector<bool>& outcomes, int depth);

} // namespace assay
