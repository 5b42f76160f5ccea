#pragma once

#include "report/json.h"
#include "store/statestudy.h"

namespace assay {

/// What the States page shows, for the report's template; null if the project's model has no state machine. `run` must
/// have tested that model, or be null.
Json statesData(const Project& project, const Run* run, bool withInputs, int threads);

} // namespace assay
