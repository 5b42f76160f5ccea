#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// Why the run's images cannot be compared with the training data, if they cannot.
std::optional<Message> likenessObstacle(const Project& project, const Run& run);

/// Measures KID and the distance to the nearest training image for each requirement, and stores them with the run.
/// What is already measured is kept.
void measureLikeness(const Project& project, std::optional<int> id, const Machine& machine, const Job& job);

} // namespace assay
