#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace assay {

struct Interval {
    double low = 0;
    double high = 1;
};

/// The exact (Clopper-Pearson) 95% interval of a share.
Interval shareInterval(std::size_t hits, std::size_t trials);
/// The same for dependent trials that are worth only so many independent ones.
Interval effectiveInterval(double share, double trials);

/// The radii between which a standard normal vector lies with the given probability.
Interval chiInterval(int dimensions, double probability);

/// The mean base-2 Jensen-Shannon divergence between two lists of yes-rates.
double meanJensenShannon(std::span<const double> first, std::span<const double> second);

/// McNemar's exact two-sided p-value, from the pairs that changed in each direction.
double pairedPValue(int better, int worse);
/// Fisher's exact two-sided p-value for two shares from independent samples.
double unpairedPValue(int firstHits, int firstTrials, int secondHits, int secondTrials);

/// The two-sided p-value of the Mann-Whitney test, from the normal approximation with ties and continuity allowed for.
double rankSumPValue(std::span<const double> first, std::span<const double> second);
/// Vargha and Delaney's A: how likely a value of the first is to exceed one of the second, with ties as a half.
double chanceOfExceeding(std::span<const double> first, std::span<const double> second);

/// The two-sample Kolmogorov-Smirnov distance, and its asymptotic two-sided p-value.
std::pair<double, double> kolmogorovSmirnov(std::vector<double> first, std::vector<double> second);

/// The shares of the misses and of the hits that score at least some threshold, thinned to a few hundred points.
struct Roc {
    std::vector<double> falseRates;
    std::vector<double> trueRates;
    /// Under the whole curve.
    double area = 0;
};

/// There must be both hits and misses.
Roc rocOf(std::span<const double> scores, const std::vector<bool>& hits);

/// The value that this share of a non-empty list lies below, by nearest rank.
double quantile(std::vector<double> values, double share);

/// The mean of the classes' recalls. An answer may be any number; classes that never occur do not count.
double balancedAccuracy(std::span<const int> truths, std::span<const int> answers);

} // namespace assay
