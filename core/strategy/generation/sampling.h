#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// Opens the generator and its labelers, and records them in the run.
std::shared_ptr<const ImageGenerator> openGeneration(const Brief& brief, Run& run);

/// Generated images, distributed like the training images that meet each precondition.
Plan planSampling(const Brief& brief, Run& run);
/// Generated images from noise on the two shells that bound all but the rarest of plain samples.
Plan planRareSampling(const Brief& brief, Run& run);
/// Generated images that a surrogate of the subject picks.
Plan planLatentSearch(const Brief& brief, Run& run);

} // namespace assay
