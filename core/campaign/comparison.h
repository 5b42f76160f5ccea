#pragma once

#include "campaign/results.h"

namespace assay {

/// One input whose result differs between two runs.
struct Change {
    Test before;
    Test after;
};

/// A requirement that both runs tested with one meaning.
struct Difference {
    std::string id;
    RequirementResult before;
    RequirementResult after;
    /// The inputs that are valid tests in both runs.
    int shared = 0;
    std::vector<Change> fixed;
    std::vector<Change> broken;
    /// McNemar's test where the runs share nearly all inputs, and else Fisher's. Searches that do not have none.
    bool paired = false;
    std::optional<double> pValue;

    bool significant() const { return pValue.value_or(1) < 0.05; }
    Message conclusion() const;
};

struct Comparison {
    Results before;
    Results after;
    std::vector<Difference> differences;
    /// The ids that only one run has, or that mean something else in the other.
    std::vector<std::string> unmatched;
};

Comparison compareRuns(const Project& project, int before, int after);

} // namespace assay
