#include "search/regiontree.h"

#include "stats/decisiontree.h"

namespace assay {
namespace {

RegionNode nodeOf(const TreeNode& node, const UnitBox& box, const Domain& domain)
{
    RegionNode region{.box = box, .tests = node.rows, .failed = node.hits};
    if (node.children.empty())
        return region;
    const double levels = domain.levels(node.attribute);
    UnitBox below = box;
    UnitBox above = box;
    above.low[node.attribute] = levels > 0 ? node.value - (0.499 / levels) : node.value;
    below.high[node.attribute] = levels > 0 ? node.value - (0.501 / levels) : std::nextafter(node.value, 0);
    region.children = {nodeOf(node.children[0], below, domain), nodeOf(node.children[1], above, domain)};
    return region;
}

} // namespace

std::vector<const RegionNode*> RegionNode::critical() const
{
    std::vector<const RegionNode*> leaves;
    if (children.empty() && 2 * failed > tests)
        leaves.push_back(this);
    for (const RegionNode& child : children)
        leaves.append_range(child.critical());
    std::ranges::stable_sort(leaves, std::greater(), &RegionNode::failed);
    return leaves;
}

RegionNode growRegionTree(const Domain& domain, std::span<const Unit* const> units, const std::vector<bool>& failed)
{
    std::vector<Attribute> attributes(domain.size(), {.ordered = true});
    for (const Unit* unit : units)
        for (std::size_t at = 0; at < domain.size(); ++at)
            attributes[at].values.push_back((*unit)[at]);
    const TreeRules rules{
        .depth = 30, .leastGain = 1e-9, .smallestSplit = 0.07 * static_cast<double>(units.size()), .smallestLeaf = 5};
    return nodeOf(growTree(attributes, failed, rules), UnitBox(domain.size()), domain);
}

} // namespace assay
