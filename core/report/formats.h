#pragma once

#include "campaign/results.h"
#include "report/report.h"

namespace assay {

// Each gives a whole file.
std::string htmlReport(const Project& project, const ReportOptions& options);
std::string pdfReport(const Project& project, const ReportOptions& options);
std::string junitReport(const Project& project, const ReportOptions& options);
std::string csvReport(const Project& project, const ReportOptions& options);
std::string jsonReport(const Project& project, const ReportOptions& options);

} // namespace assay
