#pragma once

#include "search/domain.h"

namespace assay {

/// A node of a classification tree over a domain.
struct RegionNode {
    UnitBox box;
    int tests = 0;
    int failed = 0;
    std::vector<RegionNode> children;

    /// The leaves in which most tests fail, those with the most failures first.
    std::vector<const RegionNode*> critical() const;
};

/// As in NSGA-II-DT: by entropy, where a node has 7% of the tests, into leaves of 5 or more. Categories are split in
/// their order, so that every node is a box.
RegionNode growRegionTree(const Domain& domain, std::span<const Unit* const> units, const std::vector<bool>& failed);

} // namespace assay
