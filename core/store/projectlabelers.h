#pragma once

#include "labeling/datapool.h"
#include "labeling/termclassifiers.h"
#include "store/project.h"

namespace assay {

/// A project's labelers. The project must outlive them.
struct ProjectLabelers {
    Labelers all;
    /// Null where they are not needed or not trained.
    std::shared_ptr<const TermClassifiers> classifiers;
    std::string classifierFile;
};

/// The measures and the term classifiers, which must be trained.
ProjectLabelers labelersForGenerated(const Project& project, const std::string& device);
/// The measures, and the term classifiers if the data leaves one of the features to them.
ProjectLabelers labelersForData(const Project& project, const DataPool& pool, const std::vector<int>& features,
                                const std::string& device);

} // namespace assay
