#include "search/failuremodel.h"

#include "search/surrogates/features.h"
#include "stats/statistics.h"

#include <numbers>
#include <ranges>

namespace assay {
namespace {

struct Training {
    FloatArray features;
    std::vector<double> targets;
};

/// Up to `most` samples at random, with no more than half of them failures if there are enough others. Margins are
/// squashed, as only their sign is asked for, and failures are kept apart from near misses.
Training trainingFrom(const History& history, std::size_t most, Random& random)
{
    std::array<std::vector<const Sample*>, 2> byOutcome;
    std::array<std::vector<double>, 2> sizes{{{1e-9}, {1e-9}}};
    for (const std::size_t at : random.permutation(history.samples().size())) {
        const Sample& sample = history.samples()[at];
        byOutcome[sample.failed ? 1 : 0].push_back(&sample);
        if (sample.judged)
            sizes[sample.failed ? 1 : 0].push_back(std::abs(sample.margin));
    }
    auto& [passes, failures] = byOutcome;
    passes.resize(std::min(passes.size(), most - std::min(failures.size(), most / 2)));
    failures.resize(std::min(failures.size(), most - passes.size()));
    Training training;
    std::vector<Unit> units;
    for (const auto& [samples, ofOutcome] : std::views::zip(byOutcome, sizes)) {
        const double typical = std::max(quantile(ofOutcome, 0.7), 1e-9);
        for (const Sample* sample : samples) {
            units.push_back(sample->unit);
            // Where the subject gave no answer, nothing is to be gained either.
            training.targets.push_back(
                sample->judged ? std::copysign(0.3, sample->margin) + std::tanh(sample->margin / typical) : 1);
        }
    }
    training.features = featuresOf(history.domain(), units);
    return training;
}

} // namespace

void FailureModel::refit(Random& random)
{
    constexpr std::size_t mostToTune = 300;
    constexpr std::size_t mostToFit = 800;
    const std::size_t known = m_history.samples().size();
    if (4 * known > 5 * m_tunedAt) {
        const Training training = trainingFrom(m_history, mostToTune, random);
        m_tuning = GaussianProcess::tuned(training.features, training.targets, m_tuning, m_tuning.empty() ? 20 : 8);
        m_tunedAt = known;
    }
    const Training training = trainingFrom(m_history, mostToFit, random);
    m_process.emplace(training.features, training.targets, m_tuning);
}

std::vector<float> FailureModel::margins(std::span<const Unit> units) const
{
    return m_process->predict(featuresOf(m_history.domain(), units), false).means;
}

std::vector<float> FailureModel::chances(std::span<const Unit> units) const
{
    auto [means, deviations] = m_process->predict(featuresOf(m_history.domain(), units), true);
    for (auto [mean, deviation] : std::views::zip(means, deviations))
        mean = std::erfc(mean / deviation / std::numbers::sqrt2_v<float>) / 2;
    return means;
}

} // namespace assay
