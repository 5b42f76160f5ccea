#pragma once

#include "base/chart.h"
#include "language/requirement.h"
#include "store/project.h"

namespace assay {

struct CachedVerdict {
    int judged = 0;
    int failed = 0;
    /// The first signal of the trace with the lowest margin.
    std::optional<Chart> worst;
};

/// Judges the latest traces of the project's simulator, and runs none of its code.
CachedVerdict judgeCached(const Project& project, const Requirement& requirement, const Job& job);

} // namespace assay
