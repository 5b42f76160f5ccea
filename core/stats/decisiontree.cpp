#include "stats/decisiontree.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace assay {
namespace {

struct Count {
    double rows = 0;
    double hits = 0;

    double logLikelihood() const
    {
        const auto term = [this](double part) { return part > 0 ? part * std::log(part / rows) : 0; };
        return term(hits) + term(rows - hits);
    }
};

class Grower {
public:
    Grower(const std::vector<Attribute>& attributes, const std::vector<bool>& outcomes, const TreeRules& rules)
        : m_attributes(attributes), m_outcomes(outcomes), m_rules(rules)
    {
    }

    TreeNode grow(const std::vector<int>& rows, int depth) const
    {
        TreeNode node{.rows = static_cast<int>(rows.size()),
                      .hits =
                          static_cast<int>(std::ranges::count_if(rows, [this](int row) { return m_outcomes[row]; }))};
        double bestGain = m_rules.leastGain;
        for (int attribute = 0; depth > 0 && node.rows >= m_rules.smallestSplit && attribute < std::ssize(m_attributes);
             ++attribute)
            improveSplit(node, bestGain, attribute, rows);
        if (node.attribute < 0)
            return node;
        const auto& [ordered, values] = m_attributes[node.attribute];
        std::vector<int> first;
        std::vector<int> second;
        for (const int row : rows) {
            const bool inFirst = ordered ? values[row] < node.value : values[row] == node.value;
            if (!std::isnan(values[row]))
                (inFirst ? first : second).push_back(row);
        }
        node.children = {grow(first, depth - 1), grow(second, depth - 1)};
        return node;
    }

private:
    void improveSplit(TreeNode& node, double& bestGain, int attribute, const std::vector<int>& rows) const
    {
        const auto& [ordered, values] = m_attributes[attribute];
        std::map<double, Count> byValue;
        Count all;
        for (const int row : rows) {
            if (std::isnan(values[row]))
                continue;
            for (Count* count : {&byValue[values[row]], &all})
                *count = {.rows = count->rows + 1, .hits = count->hits + (m_outcomes[row] ? 1 : 0)};
        }
        Count below;
        for (const auto& [value, equal] : byValue) {
            const Count first = ordered ? below : equal;
            const Count second{.rows = all.rows - first.rows, .hits = all.hits - first.hits};
            if (const double gain = 2 * (first.logLikelihood() + second.logLikelihood() - all.logLikelihood());
                gain > bestGain && std::min(first.rows, second.rows) >= m_rules.smallestLeaf) {
                bestGain = gain;
                node.attribute = attribute;
                node.value = value;
            }
            below = {.rows = below.rows + equal.rows, .hits = below.hits + equal.hits};
        }
    }

    const std::vector<Attribute>& m_attributes;
    const std::vector<bool>& m_outcomes;
    const TreeRules& m_rules;
};

void addGains(const TreeNode& node, std::vector<double>& gains)
{
    const auto likelihoodOf = [](const TreeNode& each) {
        return Count{.rows = static_cast<double>(each.rows), .hits = static_cast<double>(each.hits)}.logLikelihood();
    };
    for (const TreeNode& child : node.children) {
        gains[node.attribute] += likelihoodOf(child) - (likelihoodOf(node) / 2);
        addGains(child, gains);
    }
}

} // namespace

std::vector<const TreeNode*> branchOf(const TreeNode& tree, std::span<const double> row)
{
    std::vector nodes{&tree};
    for (const TreeNode* node = &tree; !node->children.empty(); nodes.push_back(node))
        node = &node->children[row[node->attribute] < node->value ? 0 : 1];
    return nodes;
}

std::vector<double> importances(const TreeNode& tree, std::size_t attributes)
{
    std::vector<double> gains(attributes);
    addGains(tree, gains);
    const double total = std::reduce(gains.begin(), gains.end());
    for (double& gain : gains)
        gain = total > 0 ? gain / total : 0;
    return gains;
}

TreeNode growTree(const std::vector<Attribute>& attributes, const std::vector<bool>& outcomes, const TreeRules& rules)
{
    std::vector<int> rows(outcomes.size());
    std::ranges::iota(rows, 0);
    return Grower(attributes, outcomes, rules).grow(rows, rules.depth);
}

} // namespace assay
