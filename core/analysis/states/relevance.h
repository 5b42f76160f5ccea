#pragma once

#include "analysis/states/criteria.h"

#include <array>

namespace assay {

/// Whether the inputs that a criterion targets are labelled right more or less often than all.
struct Relevance {
    /// The inputs of the pool that it targets, and the model's accuracy on them. With none, there is no test.
    int inputs = 0;
    double accuracy = 0;
    /// Of the Kolmogorov-Smirnov test.
    double distance = 0;
    double pValue = 1;

    bool significant() const { return pValue < 0.05; }
};

/// Compares the accuracies of many random suites with those of their targeted parts. The machine must outlive it.
class RelevanceStudy {
public:
    explicit RelevanceStudy(const StateMachine& machine) : m_machine(machine) {}

    void add(const Path& path, const std::vector<Target>& targets, bool correct);
    /// By criterion.
    std::vector<Relevance> results() const;

private:
    struct Entry {
        /// How much the input counts in each criterion's part.
        std::array<double, criterionCount> stakes{};
        bool correct = false;
    };

    const StateMachine& m_machine;
    std::vector<Entry> m_pool;
};

} // namespace assay
