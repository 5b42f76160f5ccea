#pragma once

#include "store/project.h"

/// Noisy series of three columns, one of which drifts upwards, and a simple RNN that sums each column to tell which.
namespace assay::drifts {

/// A project with a folder of training series and one of test series, whose lengths vary. The model is bare weights.
Project writeProject(const std::filesystem::path& folder);

} // namespace assay::drifts
