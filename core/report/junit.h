#pragma once

#include "campaign/gate.h"

namespace assay {

/// A case for each requirement, which fails on a significant regression.
std::string junitOf(const Project& project, const GateResult& gate);

} // namespace assay
