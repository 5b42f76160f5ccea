#pragma once

#include "base/job.h"
#include "store/project.h"

namespace assay {

struct ReportOptions {
    std::optional<int> run;
    /// Without, no image and no data item's name is in the report.
    bool withInputs = true;
    /// Whether to measure KID and nearest distances first, where the training data is at hand.
    bool withLikeness = true;
    Machine machine;
};

/// Whether there is no run, but a state machine to report.
bool isOfStatesAlone(const Project& project, const ReportOptions& options);

/// Writes a report in the format that the file's extension names, and returns the run's id if it is of a run. A PDF
/// needs a QGuiApplication.
std::optional<int> writeReport(const Project& project, const std::filesystem::path& file, const ReportOptions& options,
                               const Job& job);

} // namespace assay
