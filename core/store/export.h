#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// Writes tests.csv and each input as a PNG, or each trace as a CSV, into a folder that is new, empty or an earlier
/// export. Returns the number of tests.
std::size_t exportTests(const Project& project, const Run& run, const std::filesystem::path& folder, const Job& job);

/// Writes each failing input into a folder named for its true class, or `unlabelled`, ready for retraining. Tests that
/// review removed or accepted are left out. Returns the number of images.
std::size_t exportFailures(const Project& project, const Run& run, const std::filesystem::path& folder, const Job& job);

} // namespace assay
