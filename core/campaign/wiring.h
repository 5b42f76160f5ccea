#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// The subject's answers on up to 1,000 labelled items. Nothing, if this machine has no such data.
std::optional<Wiring> measureWiring(const Project& project, const Subject& subject, const ImageShape& shape,
                                    int threads, const Job& job);

/// For each of the first classes, how often each of them was answered.
std::vector<std::vector<int>> confusionOf(const Wiring& wiring, std::size_t classCount);

/// What is wrong, if the accuracy is near chance or well under what the settings expect.
std::optional<Message> wiringProblem(const Wiring& wiring, const SubjectSettings& settings);

} // namespace assay
