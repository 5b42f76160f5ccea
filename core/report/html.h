#pragma once

#include "report/report.h"

namespace assay {

/// The report's page. `forPrint` keeps to the HTML that QTextDocument lays out.
std::string renderPage(const Project& project, const ReportOptions& options, bool forPrint);

} // namespace assay
