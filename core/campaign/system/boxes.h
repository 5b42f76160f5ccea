#pragma once

#include "language/requirement.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// Describes where a requirement fails by up to three boxes of scenarios. Each is grown on a model of the run's tests,
/// peeled by simulations, and kept only if 95% of fresh simulations of its very sentence fail. The project has the
/// run's subject and system.
std::vector<FailingBox> findBoxes(const Project& project, const Run& run, int position, const Requirement& requirement,
                                  std::span<const Test> tests, const Machine& machine, const Job& job);

} // namespace assay
