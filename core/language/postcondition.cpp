#include "language/postcondition.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace assay {
namespace {

using Kind = Postcondition::Kind;

template <typename Allowed> Judgement judgeLabel(std::span<const float> scores, const Allowed& allowed)
{
    const std::vector<double> shares = probabilities(scores);
    double inside = 0;
    double outside = 0;
    for (int label = 0; label < std::ssize(shares); ++label) {
        double& best = allowed(label) ? inside : outside;
        best = std::max(best, shares[label]);
    }
    return {.holds = allowed(predictedLabel(scores)), .margin = inside - outside};
}

Judgement judgeList(const Postcondition& list, std::span<const float> output, std::optional<int> trueLabel)
{
    const bool all = list.kind == Kind::All;
    Judgement result{.holds = all, .margin = all ? INFINITY : -INFINITY};
    for (const Postcondition& part : list.parts) {
        const Judgement one = judge(part, output, trueLabel);
        result.holds = all ? result.holds && one.holds : result.holds || one.holds;
        result.margin = all ? std::min(result.margin, one.margin) : std::max(result.margin, one.margin);
    }
    return result;
}

Kind opposite(Kind kind)
{
    for (const auto& [one, other] :
         {std::pair(Kind::Correct, Kind::Incorrect), {Kind::Above, Kind::Below}, {Kind::All, Kind::Any}})
        if (kind == one || kind == other)
            return kind == one ? other : one;
    return kind;
}

} // namespace

bool Postcondition::needsTrueLabel() const
{
    return kind == Kind::Correct || kind == Kind::Incorrect
           || std::ranges::any_of(parts, &Postcondition::needsTrueLabel);
}

bool Postcondition::needsVote() const
{
    return byVote || std::ranges::any_of(parts, &Postcondition::needsVote);
}

Postcondition negated(Postcondition postcondition)
{
    postcondition.kind = opposite(postcondition.kind);
    postcondition.labels.flip();
    postcondition.strict = !postcondition.strict;
    for (Postcondition& part : postcondition.parts)
        part = negated(std::move(part));
    return postcondition;
}

std::vector<double> probabilities(std::span<const float> scores)
{
    std::vector<double> shares(scores.begin(), scores.end());
    const auto [lowest, highest] = std::ranges::minmax(shares);
    if (lowest >= 0 && std::abs(std::reduce(shares.begin(), shares.end()) - 1) < 1e-3)
        return shares;
    for (double& share : shares)
        share = std::exp(share - highest);
    const double sum = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= sum;
    return shares;
}

int predictedLabel(std::span<const float> output)
{
    return static_cast<int>(std::ranges::max_element(output) - output.begin());
}

Judgement judge(const Postcondition& postcondition, std::span<const float> output, std::optional<int> trueLabel)
{
    switch (postcondition.kind) {
    case Kind::Label:
        return judgeLabel(output, [&](int label) -> bool { return postcondition.labels[label]; });
    case Kind::Correct:
    case Kind::Incorrect:
        return judgeLabel(output,
                          [&](int label) { return (label == trueLabel) == (postcondition.kind == Kind::Correct); });
    case Kind::Above:
    case Kind::Below: {
        // The bound is rounded as the output was, so that an output of 0.1 is "at most 0.1".
        const double excess =
            static_cast<double>(output[postcondition.output]) - static_cast<float>(postcondition.bound);
        const double margin = postcondition.kind == Kind::Above ? excess : -excess;
        return {.holds = postcondition.strict ? margin > 0 : margin >= 0, .margin = margin};
    }
    case Kind::All:
    case Kind::Any:
        return judgeList(postcondition, output, trueLabel);
    }
    std::unreachable();
}

} // namespace assay
