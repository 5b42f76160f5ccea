#pragma once

#include "search/history.h"
#include "search/surrogates/gaussianprocess.h"

namespace assay {

/// How likely a scenario is to fail, learned from the margins near the failing region's edge.
class FailureModel {
public:
    /// The history must outlive it.
    explicit FailureModel(const History& history) : m_history(history) {}

    /// Takes in what the history has now, which includes a judged sample.
    void refit(Random& random);
    std::vector<float> chances(std::span<const Unit> units) const;
    /// Far quicker than the chances. Below 0 is likelier to fail than not.
    std::vector<float> margins(std::span<const Unit> units) const;

private:
    const History& m_history;
    GaussianProcess::Tuning m_tuning;
    std::size_t m_tunedAt = 0;
    std::optional<GaussianProcess> m_process;
};

} // namespace assay
