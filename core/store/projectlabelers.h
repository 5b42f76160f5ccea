#pragma once

#include "labeling/datapool.h"
#include "labeling/questioner.h"
#include "labeling/termclassifiers.h"
#include "store/project.h"

namespace assay {

/// A project's labelers. The project must outlive them.
struct ProjectLabelers {
    Labelers all;
    /// These two are null where they are not among them.
    std::shared_ptr<const TermClassifiers> classifiers;
    std::string classifierFile;
    std::shared_ptr<const Questioner> questioner;
};

/// Empty unless the project has one.
Backbone backboneOf(const Project& project, const std::string& device);

/// The measures and the term classifiers, which must be trained.
ProjectLabelers labelersForGenerated(const Project& project, const std::string& device);

/// The measures, and the vision-language model if there is one. It is asked only with a job, and without one gives the
/// answers that are cached.
ProjectLabelers labelersForTraining(const Project& project, const std::vector<int>& features, const Job* asking);

/// The same, and the term classifiers if the data leaves one of the features to them alone.
ProjectLabelers labelersForData(const Project& project, const DataPool& pool, const std::vector<int>& features,
                                const std::string& device, const Job* asking = nullptr);

} // namespace assay
