#pragma once

#include "campaign/results.h"
#include "campaign/runner.h"

namespace assay {

/// Writes a run's valid tests, with their inputs and results, into one file. Returns how many there are.
std::size_t freezeRun(const Project& project, std::optional<int> id, const std::filesystem::path& file, const Job& job);

/// How a model did on one requirement's frozen tests.
struct Regression {
    std::string id;
    std::string sentence;
    int tests = 0;
    int failedBefore = 0;
    int fixed = 0;
    /// They passed, and now fail, or their original does.
    int broken = 0;
    /// They got no answer: the model crashed, hung or gave NaN, or the run was stopped.
    int unanswered = 0;
    /// McNemar's exact test, one-sided, times the number of requirements.
    double pValue = 1;

    bool isSignificant() const { return pValue < 0.05; }
    /// Violated for a significant one, and inconclusive while tests are unanswered.
    Verdict verdict() const;
    Message reason() const;
};

struct GateResult {
    Run run;
    std::vector<Regression> requirements;

    Verdict worst() const;
};

/// Replays the frozen tests on the project's model, or on `options.model`, as a new run. It needs neither the data nor
/// trained weights.
GateResult runGate(const Project& project, const std::filesystem::path& suite, const RunOptions& options,
                   const Job& job);

} // namespace assay
