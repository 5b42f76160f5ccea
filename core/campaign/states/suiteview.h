#pragma once

#include "campaign/states/suite.h"

namespace assay {

/// A suite with each input's passage in memory, for looking through them.
struct SuiteView {
    /// The suite refers to it.
    std::shared_ptr<const Project> project;
    std::shared_ptr<const StateStudy> study;
    Suite suite;
    std::vector<Passage> passages;
    Attainments coverage;

    static SuiteView of(std::shared_ptr<const Project> project, std::shared_ptr<const StateStudy> study, Suite suite,
                        const Effort& effort);

    /// Each gives positions in the suite.
    std::vector<std::size_t> passingThrough(int state) const;
    std::vector<std::size_t> under(const TreeNode& node) const;
    std::vector<std::size_t> targetedBy(Criterion criterion) const;
    /// Riskiest first; all of them, if there is no predictor, in their order.
    std::vector<std::size_t> byRisk(std::vector<std::size_t> inputs) const;
    std::vector<std::size_t> all() const;
    std::vector<std::size_t> smallSuite() const;

    /// The positions in the run of these inputs' tests, in order. A suite of data has none.
    std::vector<int> testsOf(const std::vector<std::size_t>& inputs) const;

private:
    std::vector<std::size_t> where(const std::function<bool(const Passage&)>& holds) const;
};

} // namespace assay
