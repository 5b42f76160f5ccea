#pragma once

#include "runtime/workersettings.h"
#include "subject/subject.h"

/// Both ends of `assay-model`, which runs TorchScript, as that is the user's code, and on a cluster any model's file.
namespace assay {

/// How the subject's command is started, or else the program that runs its file.
WorkerSettings workersOf(const SubjectSettings& settings, const std::string& device);
/// The worker's main loop. The arguments are those that `workersOf` gives it.
int serveModel(const std::filesystem::path& file, const std::string& device, const std::string& choicesText);

} // namespace assay
