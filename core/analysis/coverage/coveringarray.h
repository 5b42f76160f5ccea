#pragma once

#include "analysis/coverage/pictmodel.h"
#include "base/job.h"

namespace assay {

struct CoveringArray {
    /// A name for each parameter. Aliases take turns, and an invalid value keeps its ~.
    std::vector<std::vector<std::string>> rows;
    /// The combinations that it covers, which are all that the constraints allow.
    std::size_t feasible = 0;
    std::size_t ruledOut = 0;
    /// Such as "Size: large", for each value that no row can have.
    std::vector<std::string> impossibleValues;
};

/// Combinations of valid values are covered by rows that have no invalid one, and no row has two.
CoveringArray coverModel(const PictModel& model, int k, double effort, std::uint64_t seed, const Job& job);

} // namespace assay
