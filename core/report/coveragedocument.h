#pragma once

#include "campaign/coverage/coverageview.h"
#include "report/json.h"

namespace assay {

/// What `assay coverage --json` prints, with so many of the missing cells. docs/commands.md lists the keys.
Json coverageJson(const CoverageView& view, std::size_t mostMissing);
/// What the Coverage page shows of a run, for the report's template; null if it has nothing to show.
Json coverageData(const Project& project, const Run& run, int threads);

} // namespace assay
