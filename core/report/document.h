#pragma once

#include "report/json.h"
#include "report/report.h"

namespace assay {

/// All that resources/report/report.html shows: the results, with pictures, plots and figures as text.
Json documentData(const Project& project, const ReportOptions& options);

} // namespace assay
