#pragma once

#include "report/json.h"
#include "store/statestudy.h"

namespace assay {

/// What `assay states --json` prints. docs/commands.md lists the keys.
Json studyJson(const StateStudy& study);
/// By the criteria's names. One that does not apply is null.
Json measuresJson(const Attainments& measures);
Json riskJson(int label, const Risk& risk, const StateStudy& study, const std::vector<std::string>& classes);

} // namespace assay
