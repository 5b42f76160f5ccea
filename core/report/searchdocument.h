#pragma once

#include "campaign/browsing.h"
#include "report/json.h"

namespace assay {

/// Adds to each requirement of a system's report what the Search page shows: `search`, and `worst` for its worst trace.
void addSearchData(Json& requirements, const Project& project, int run, bool withInputs);

} // namespace assay
