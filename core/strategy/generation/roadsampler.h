#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// The road renderer as a generator. Its noise is a scenario's genes, and its labels are exact.
std::shared_ptr<ImageGenerator> openRoadGenerator(const Project& project);

} // namespace assay
