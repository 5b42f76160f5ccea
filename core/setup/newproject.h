#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

struct Scaling {
    double divide = 255;
    std::vector<double> mean{0};
    std::vector<double> deviation{1};

    std::string text() const;
};

/// What the user gives for a new project. The model and the data stay where they are.
struct Ingredients {
    std::filesystem::path folder;
    std::filesystem::path model;
    std::vector<DataSource> data;
    /// In the order of the model's outputs. Without, they are the data's labels, sorted.
    std::vector<std::string> classes;
    /// Without, it is the usual one under which the model labels the data best.
    std::optional<Scaling> scaling;
};

/// A project that is not written yet.
struct ProjectDraft {
    Project project; ///< With no features.
    std::string settingsText;
    Scaling scaling;
    std::vector<Feature> features;
    std::optional<Wiring> wiring;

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
