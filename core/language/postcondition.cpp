#include "language/postcondition.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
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

Judgement judgeList(const Postcondition& list, std::span<const float> output, std::optional<int> trueLabel,
                    const Counterpart& counterpart)
{
    const bool all = list.kind == Kind::All;
    Judgement result{.holds = all, .margin = all ? INFINITY : -INFINITY};
    for (const Postcondition& part : list.parts) {
        const Judgement one = judge(part, output, trueLabel, counterpart);
        result.holds = all ? result.holds && one.holds : result.holds || one.holds;
        result.margin = all ? std::min(result.margin, one.margin) : std::max(result.margin, one.margin);
    }
    return result;
}

Judgement judgeSameness(const Postcondition& demand, std::span<const float> output, std::span<const float> original)
{
    if (demand.bound == 0)
        return judgeLabel(output, [own = predictedLabel(original)](int label) { return label == own; });
    Judgement result{.holds = true, .margin = INFINITY};
    for (const auto [now, before] : std::views::zip(output, original)) {
        result.holds = result.holds && (now >= demand.bound) == (before >= demand.bound);
        result.margin = std::min(result.margin, before >= demand.bound ? now - demand.bound : demand.bound - now);
    }
    return result;
}

Judgement judgeDetection(const Postcondition& demand, std::span<const float> output, const Box& target)
{
    double best = 0;
    for (const auto& [label, confidence, box] : detectionsIn(output))
        if (demand.labels[label] && box.overlap(target) >= demand.overlap)
            best = std::max(best, confidence);
    const double margin = best - static_cast<float>(demand.bound);
    return {.holds = margin >= 0, .margin = margin};
}

Kind opposite(Kind kind)
{
    for (const auto& [one, other] : {std::pair(Kind::Correct, Kind::Incorrect),
                                     {Kind::Above, Kind::Below},
                                     {Kind::All, Kind::Any},
                                     {Kind::Same, Kind::Different},
                                     {Kind::Detected, Kind::Missed}})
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

bool Postcondition::needsOriginal() const
{
    return kind == Kind::Same || kind == Kind::Different || std::ranges::any_of(parts, &Postcondition::needsOriginal);
}

bool Postcondition::needsVote() const
{
    return byVote || std::ranges::any_of(parts, &Postcondition::needsVote);
}

Postcondition negated(Postcondition postcondition)
{
    postcondition.kind = opposite(postcondition.kind);
    if (postcondition.kind == Kind::Label)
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

Judgement judge(const Postcondition& postcondition, std::span<const float> output, std::optional<int> trueLabel,
                const Counterpart& counterpart)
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
        return judgeList(postcondition, output, trueLabel, counterpart);
    case Kind::Same:
        return judgeSameness(postcondition, output, counterpart.original);
    case Kind::Detected:
        return judgeDetection(postcondition, output, counterpart.target);
    case Kind::Different:
    case Kind::Missed: {
        const Judgement other = judge(negated(postcondition), output, trueLabel, counterpart);
        return {.holds = !other.holds, .margin = -other.margin};
    }
    }
    std::unreachable();
}

} // namespace assay
