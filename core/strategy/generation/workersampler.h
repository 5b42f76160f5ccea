#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// The project's pretrained generator. Opening it starts its worker.
std::shared_ptr<ImageGenerator> openWorkerGenerator(const Project& project, const std::string& device, const Job& job);

} // namespace assay
