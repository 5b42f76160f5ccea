#include "analysis/states/predictor.h"

#include "base/text.h"
#include "language/postcondition.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

using Cause = Risk::Cause;

constexpr std::array causes{Cause::Unsure,      Cause::WeakSupport, Cause::WeakSupport,
                            Cause::WeakSupport, Cause::RareEnding,  Cause::RareEnding,
                            Cause::NewGround,   Cause::NewGround,   Cause::FarEnding};
using Clues = std::array<float, causes.size()>;

/// Of one class against the rest, from log-probabilities that may lack a constant.
double logOdds(std::span<const float> scores, int label)
{
    float highest = -INFINITY;
    for (const auto [other, score] : std::views::enumerate(scores))
        highest = other == label ? highest : std::max(highest, score);
    float rest = 0;
    for (const auto [other, score] : std::views::enumerate(scores))
        rest += other == label ? 0 : std::exp(score - highest);
    return scores[label] - highest - std::log(rest);
}

/// The model's own log-probabilities, the second opinion's, and their sums.
struct Opinions {
    std::vector<float> own;
    std::vector<float> second;
    std::vector<float> joint;

    Opinions(const Walk& walk, const Affine& secondOpinion)
    {
        thread_local std::vector<float> buffer;
        second.assign_range(
            std::span(secondOpinion.apply({walk.summary.data(), 0, 1}, buffer).first, walk.scores.size()));
        own.assign_range(probabilities(walk.scores) | std::views::transform([](double share) {
                             return std::log(static_cast<float>(share) + 1e-30F);
                         }));
        joint.assign_range(std::views::zip_transform(std::plus(), own, second));
    }
};

/// Log-odds have long tails, which asinh pulls in.
Clues cluesOf(const Walk& walk, const Signs& signs, const Opinions& opinions)
{
    const auto sign = [&signs](Sign which) { return signs.at(std::to_underlying(which)); };
    const double joint = logOdds(opinions.joint, walk.label);
    const std::array<double, causes.size()> values{std::asinh(logOdds(opinions.own, walk.label) / 4),
                                                   std::asinh(logOdds(opinions.second, walk.label) / 4),
                                                   std::asinh(joint / 4),
                                                   std::clamp(joint / 10, -3.0, 3.0),
                                                   sign(Sign::FinalShare),
                                                   std::log1p(sign(Sign::FinalCount)) / 4,
                                                   std::log1p(sign(Sign::NewTransitions)),
                                                   std::log1p(sign(Sign::NewStates)),
                                                   std::log1p(walk.finalDistance)};
    Clues clues;
    std::ranges::copy(values, clues.begin());
    return clues;
}

ClassScatter scatterOf(std::span<const Example> examples, bool secondHalf, std::size_t classes)
{
    std::vector<float> summaries;
    std::vector<int> truths;
    for (const Example& example : examples) {
        if (example.inSecondHalf != secondHalf)
            continue;
        summaries.append_range(example.walk.summary);
        truths.push_back(example.truth);
    }
    return {rowsOf(summaries, examples.front().walk.summary.size()), truths, classes};
}

Message conditionOf(const TreeNode& parent, bool first, const Message& sign)
{
    return Message("%1 %2 %3", sign, first ? "<" : "≥", std::format("{:.4g}", parent.value));
}

void addRules(const TreeNode& node, int depth, std::vector<Rule>& rules)
{
    for (const TreeNode& child : node.children) {
        const bool first = &child == &node.children.front();
        rules.push_back({.depth = depth,
                         .condition = conditionOf(node, first, describe(static_cast<Sign>(node.attribute))),
                         .node = &child});
        addRules(child, depth + 1, rules);
    }
}

} // namespace

Message Risk::reason(const std::vector<std::string>& classes) const
{
    return std::array{Message("nothing stands out"),
                      Message("its states point to '%1'", classes.at(likelyLabel)),
                      Message("the model itself is unsure"),
                      Message("its states support the label only weakly"),
                      Message("few training inputs with this label end in its final state"),
                      Message("it takes states or transitions that no training input took"),
                      Message("it ends far from the centre of its final state")}
        .at(std::to_underlying(cause));
}

RiskScorer::RiskScorer(const StateMachine& machine, const ErrorPredictor& predictor)
    : m_predictor(predictor), m_signs(machine), m_secondOpinion(predictor.secondOpinion.affine())
{
}

Risk RiskScorer::operator()(const Walk& walk) const
{
    const Opinions opinions(walk, m_secondOpinion);
    Risk risk{.doubt = 1 / (1 + std::exp(logOdds(opinions.own, walk.label))),
              .likelyLabel = predictedLabel(opinions.second),
              .signs = m_signs(walk)};
    risk.tree = branchOf(m_predictor.tree, risk.signs).back()->rate();
    double odds = m_predictor.blend.bias.front();
    std::array<double, std::to_underlying(Cause::FarEnding) + 1> raised{};
    for (const auto [cause, clue, mean, weight] : std::views::zip(causes, cluesOf(walk, risk.signs, opinions),
                                                                  m_predictor.clueMeans, m_predictor.blend.weights)) {
        odds += weight * (clue - mean);
        raised.at(std::to_underlying(cause)) += weight * (clue - mean);
    }
    risk.best = 1 / (1 + std::exp(-odds));
    if (odds > m_predictor.blend.bias.front())
        risk.cause = static_cast<Cause>(std::ranges::max_element(raised) - raised.begin());
    if (risk.cause == Cause::WeakSupport && risk.likelyLabel != walk.label)
        risk.cause = Cause::OtherClass;
    return risk;
}

ErrorPredictor fitPredictor(const StateMachine& machine, std::span<const Example> examples)
{
    const std::array halves{scatterOf(examples, false, machine.classes), scatterOf(examples, true, machine.classes)};
    // The blend must learn how far to trust the second opinion on inputs that it has not seen.
    const std::array fromOtherHalf{halves[1].classifier().affine(), halves[0].classifier().affine()};
    const SignReader signsOf(machine);
    ErrorPredictor predictor{.secondOpinion = (halves[0] + halves[1]).classifier(),
                             .clueMeans = std::vector<float>(causes.size())};
    std::vector attributes(signCount, Attribute{.ordered = true});
    std::vector<float> clues;
    std::vector<bool> errors;
    for (const Example& example : examples) {
        const Signs signs = signsOf(example.walk);
        for (auto [attribute, sign] : std::views::zip(attributes, signs))
            attribute.values.push_back(sign);
        clues.append_range(
            cluesOf(example.walk, signs, Opinions(example.walk, fromOtherHalf.at(example.inSecondHalf ? 1 : 0))));
        errors.push_back(example.walk.label != example.truth);
    }
    for (std::size_t at = 0; at < clues.size(); ++at)
        predictor.clueMeans[at % causes.size()] += clues[at] / static_cast<float>(examples.size());
    for (std::size_t at = 0; at < clues.size(); ++at)
        clues[at] -= predictor.clueMeans[at % causes.size()];
    predictor.blend = fitLogistic(rowsOf(clues, causes.size()), errors);
    predictor.tree = growTree(attributes, errors, {.depth = 4, .smallestLeaf = 30});
    return predictor;
}

std::vector<Rule> rulesOf(const TreeNode& tree)
{
    std::vector<Rule> rules{{.depth = 0, .condition = Message("all inputs"), .node = &tree}};
    addRules(tree, 1, rules);
    return rules;
}

std::string ruleText(const TreeNode& tree, const Signs& signs)
{
    std::vector<std::string> conditions;
    for (const auto [parent, child] : branchOf(tree, signs) | std::views::pairwise)
        conditions.push_back(conditionOf(*parent, child == &parent->children.front(),
                                         Message("%1", nameOf(static_cast<Sign>(parent->attribute))))
                                 .text());
    return join(conditions, " and ");
}

} // namespace assay
