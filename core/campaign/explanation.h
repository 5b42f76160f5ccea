#pragma once

#include "base/job.h"
#include "store/project.h"

namespace assay {

struct FailureCount {
    int tests = 0;
    int failed = 0;

    double rate() const { return tests == 0 ? 0 : static_cast<double>(failed) / tests; }
};

/// Inputs on which a requirement fails often. All counts are from tests that took no part in finding it.
struct Region {
    std::string requirement;
    Condition condition;
    std::string sentence; ///< The requirement, narrowed to the region.
    FailureCount count;
    /// Whether those tests were generated for the purpose, or held out from the run.
    bool generated = false;
    /// A threshold on a measure that parts the region's failures from its passes, finer than SNL can say.
    std::optional<Message> detail;
};

/// Grows a decision tree on each requirement's failures in a run (the newest, if no id is given), and returns the
/// regions that fresh tests confirm, the worst first.
std::vector<Region> explainRun(const Project& project, std::optional<int> id, const Machine& machine, const Job& job);

} // namespace assay
