#include "stats/statistics.h"

#include <boost/math/distributions/kolmogorov_smirnov.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace assay {
namespace {

double entropy(double share)
{
    return share <= 0 || share >= 1 ? 0 : -(share * std::log2(share)) - ((1 - share) * std::log2(1 - share));
}

} // namespace

Interval shareInterval(std::size_t hits, std::size_t trials)
{
    return effectiveInterval(static_cast<double>(hits) / static_cast<double>(std::max(trials, 1UZ)),
                             static_cast<double>(trials));
}

Interval effectiveInterval(double share, double trials)
{
    const double yes = share * trials;
    const double no = trials - yes;
    return {.low = yes <= 0 ? 0 : boost::math::ibeta_inv(yes, no + 1, 0.025),
            .high = no <= 0 ? 1 : boost::math::ibeta_inv(yes + 1, no, 0.975)};
}

Interval chiInterval(int dimensions, double probability)
{
    const auto radius = [dimensions](double below) {
        return std::sqrt(2 * boost::math::gamma_p_inv(dimensions / 2.0, below));
    };
    return {.low = radius((1 - probability) / 2), .high = radius((1 + probability) / 2)};
}

double meanJensenShannon(std::span<const double> first, std::span<const double> second)
{
    double sum = 0;
    for (std::size_t at = 0; at < first.size(); ++at)
        sum += entropy((first[at] + second[at]) / 2) - ((entropy(first[at]) + entropy(second[at])) / 2);
    return sum / static_cast<double>(first.size());
}

double pairedPValue(int better, int worse)
{
    const double fewer = std::min(better, worse);
    return better == worse ? 1 : std::min(2 * boost::math::ibeta(better + worse - fewer, fewer + 1, 0.5), 1.0);
}

double unpairedPValue(int firstHits, int firstTrials, int secondHits, int secondTrials)
{
    const auto logChoose = [](double all, double some) {
        return boost::math::lgamma(all + 1) - boost::math::lgamma(some + 1) - boost::math::lgamma(all - some + 1);
    };
    const int hits = firstHits + secondHits;
    const auto logChance = [&](int inFirst) {
        return logChoose(firstTrials, inFirst) + logChoose(secondTrials, hits - inFirst)
               - logChoose(firstTrials + secondTrials, hits);
    };
    const double observed = logChance(firstHits);
    double sum = 0;
    for (int inFirst = std::max(0, hits - secondTrials); inFirst <= std::min(hits, firstTrials); ++inFirst)
        if (const double chance = logChance(inFirst); chance <= observed + 1e-7)
            sum += std::exp(chance);
    return std::min(sum, 1.0);
}

double chanceOfExceeding(std::span<const double> first, std::span<const double> second)
{
    double wins = 0;
    for (const double one : first)
        for (const double other : second)
            wins += one == other ? 0.5 : static_cast<double>(one > other);
    return wins / static_cast<double>(first.size() * second.size());
}

double rankSumPValue(std::span<const double> first, std::span<const double> second)
{
    std::map<double, double> ties;
    for (const std::span<const double> values : {first, second})
        for (const double value : values)
            ++ties[value];
    const auto pairs = static_cast<double>(first.size() * second.size());
    const auto count = static_cast<double>(first.size() + second.size());
    double variance = pairs * (count + 1) / 12;
    for (const auto& [value, tied] : ties)
        variance -= pairs * ((tied * tied * tied) - tied) / (12 * count * (count - 1));
    const double excess = (std::abs(chanceOfExceeding(first, second) - 0.5) * pairs) - 0.5;
    return ties.size() < 2 || excess <= 0 ? 1 : std::erfc(excess / std::sqrt(2 * variance));
}

std::pair<double, double> kolmogorovSmirnov(std::vector<double> first, std::vector<double> second)
{
    std::ranges::sort(first);
    std::ranges::sort(second);
    const auto shareUpTo = [](const std::vector<double>& values, double value) {
        return static_cast<double>(std::ranges::upper_bound(values, value) - values.begin())
               / static_cast<double>(values.size());
    };
    double distance = 0;
    for (const std::vector<double>* values : {&first, &second})
        for (const double value : *values)
            distance = std::max(distance, std::abs(shareUpTo(first, value) - shareUpTo(second, value)));
    const double size =
        static_cast<double>(first.size() * second.size()) / static_cast<double>(first.size() + second.size());
    return {distance, cdf(complement(boost::math::kolmogorov_smirnov_distribution(size), distance))};
}

Roc rocOf(std::span<const double> scores, const std::vector<bool>& hits)
{
    constexpr double leastStep = 0.005;
    const auto hitCount = static_cast<double>(std::ranges::count(hits, true));
    std::map<double, std::pair<double, double>, std::greater<>> steps;
    for (std::size_t at = 0; at < scores.size(); ++at) {
        auto& [across, up] = steps[scores[at]];
        hits[at] ? up += 1 / hitCount : across += 1 / (static_cast<double>(hits.size()) - hitCount);
    }
    Roc roc{.falseRates = {0}, .trueRates = {0}};
    double x = 0;
    double y = 0;
    for (const auto& [score, step] : steps) {
        roc.area += step.first * (y + (step.second / 2));
        x += step.first;
        y += step.second;
        if (x + y - roc.falseRates.back() - roc.trueRates.back() >= leastStep || score == steps.rbegin()->first) {
            roc.falseRates.push_back(x);
            roc.trueRates.push_back(y);
        }
    }
    return roc;
}

double quantile(std::vector<double> values, double share)
{
    const auto rank = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, rank);
    return *rank;
}

double balancedAccuracy(std::span<const int> truths, std::span<const int> answers)
{
    struct Recall {
        double right = 0;
        double seen = 0;
    };
    std::map<int, Recall> classes;
    for (std::size_t at = 0; at < truths.size(); ++at) {
        classes[truths[at]].right += truths[at] == answers[at] ? 1 : 0;
        ++classes[truths[at]].seen;
    }
    double sum = 0;
    for (const auto& [label, recall] : classes)
        sum += recall.right / recall.seen;
    return sum / static_cast<double>(classes.size());
}

} // namespace assay
