#pragma once

#include "store/project.h"

namespace assay {

/// Where the networks for a project's present data and glossary are, or will be. Each file is named by a hash of all
/// that its training depends on, so an edit retrains only what it changed, and undoing the edit retrains nothing.
struct WeightFiles {
    explicit WeightFiles(const Project& project);

    std::filesystem::path adapter(const Condition& precondition, const Glossary& glossary) const;
    /// Whether all but the adapters, which a run can do without, is there.
    bool trained() const;

    /// A pretrained generator has no autoencoder, and no flow but its name.
    std::filesystem::path autoencoder;
    std::filesystem::path flow;
    std::filesystem::path classifiers;
};

/// Lets the weights be used where the training data is not.
void recordTrainingData(const Project& project);

/// The vision-language model and all that it is asked; empty if the project has none.
std::string questioningOf(const Project& project);

/// Whether the project has a generator and term classifiers for its present data and glossary.
bool isTrained(const Project& project);

} // namespace assay
