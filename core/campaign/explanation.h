#pragma once

#include "base/job.h"
#include "campaign/browsing.h"

namespace assay {

struct FailureCount {
    int tests = 0;
    int failed = 0;

    double rate() const { return tests == 0 ? 0 : static_cast<double>(failed) / tests; }
};

/// Inputs on which a requirement fails often.
struct Region {
    /// Where its counts come from. Only a search's own tests also took part in finding it.
    enum class Evidence { HeldOut, Fresh, Searched };

    std::string requirement;
    Condition condition;
    std::string sentence; ///< The requirement, narrowed to the region.
    FailureCount count;
    Evidence evidence = Evidence::HeldOut;
    /// A threshold on a measure that parts the region's failures from its passes, finer than SNL can say.
    std::optional<Message> detail;
    /// In place of the condition, for a simulator.
    std::optional<FailingBox> box;
};

/// Grows a decision tree on each requirement's failures in a run (the newest, if no id is given), and returns the
/// regions that fresh tests confirm, the worst first. A search of a simulator is explained by `findBoxes`.
std::vector<Region> explainRun(const Project& project, std::optional<int> id, const Machine& machine, const Job& job);
/// Those that an earlier explanation of a search has stored.
std::vector<Region> regionsOf(const RunRequirement& requirement);
/// The positions of the run's tests that lie in a region's box.
std::vector<int> testsIn(const OpenRun& run, const Region& region);

} // namespace assay
