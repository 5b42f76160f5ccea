#pragma once

#include "store/project.h"
#include "strategy/generation/trainingdata.h"

namespace assay {

/// The term classifiers: convolutional networks, or heads on the project's backbone.
Weights trainJudges(const Project& project, const Examples& fitted, const Examples& heldOut, neural::Training training);

} // namespace assay
