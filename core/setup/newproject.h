#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"
#include "subject/scaling.h"

namespace assay {

/// What the user gives for a new project. The model and the data stay where they are.
struct Ingredients {
    std::filesystem::path folder;
    std::filesystem::path model;
    std::vector<DataSource> data;
    /// In the order of the model's outputs. Without, they are the data's labels, sorted.
    std::vector<std::string> classes;
    /// In place of classes, the names of the numbers that the model gives.
    std::vector<std::string> outputs;
    /// Without, it is that of the model's files, or else the usual one under which the model labels the data best.
    std::optional<Scaling> scaling;
    std::optional<DetectorKind> detector;
    std::optional<double> expectedAccuracy;
    std::filesystem::path expectedOutputs;
};

/// A project that is not written yet.
struct ProjectDraft {
    Project project; ///< With no features.
    std::string settingsText;
    Scaling scaling;
    std::vector<Entity> things;
    std::vector<Feature> features;
    std::optional<Wiring> wiring;
    /// Why the model may not be getting its inputs as it should.
    std::optional<Message> problem;
    /// Whether anything speaks for the scaling: the model's files, labels or expected outputs.
    bool scalingKnown = false;

    Glossary glossaryWith(const std::vector<Feature>& chosen) const;
    std::string requirementsWith(const std::vector<Feature>& chosen) const;
};

void requireNoProject(const std::filesystem::path& folder);
/// A TOML string: relative where the two share a folder below the root, so that they can move together.
std::string tomlPath(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Reads the model and the data, checks the wiring and proposes a glossary. It runs the model.
ProjectDraft draftProject(const Ingredients& ingredients, int threads, const Job& job);
/// Writes all of the project or none, into a folder that has no project's files.
Project createProject(const ProjectDraft& draft, const std::vector<Feature>& features,
                      const std::string& requirementsText);

} // namespace assay
