#pragma once

#include "store/project.h"
#include "store/run.h"

namespace assay {

/// The project as the run saw it: with the model that --model named, of which no accuracy is expected.
Project withModel(Project project, const std::filesystem::path& model);

/// Hashes and summaries of the model, its scaling and the glossary's features.
std::map<std::string, std::string> fingerprintsOf(const Project& project);

/// Whether the project's model and scaling are still those that the run tested.
bool hasSubjectOf(const Run& run, const Project& project);
/// Whether a state machine of the project may be of the model that the run tested.
bool hasStatesFor(const Run& run, const Project& project);
/// Whether the project's present generator made the run's inputs.
bool hasGeneratorOf(const Run& run, const Project& project);

/// What has changed in the project since the run: "model", "glossary", a requirement's id and so on.
std::vector<std::string> changesSince(const Run& run, const Project& project);

} // namespace assay
