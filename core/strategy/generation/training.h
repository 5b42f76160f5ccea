#pragma once

#include "base/job.h"
#include "store/project.h"

namespace assay {

struct TrainedFile {
    std::string name; ///< Such as "flow" or "adapter for M1".
    std::filesystem::path file;
    double seconds;
};

/// Trains the networks that the project lacks, and an adapter for each precondition that has examples and no adapter
/// yet. Each is saved when it is done, so that cancelling loses only those under way.
std::vector<TrainedFile> trainProject(const Project& project, const std::vector<Requirement>& requirements,
                                      const Machine& machine, const Job& job);

} // namespace assay
