#pragma once

#include "base/recurrent.h"

#include <functional>

namespace assay::neural {

/// Loads a user's TorchScript file as a function from a batch to its outputs side by side, a row an input. Both throw
/// an Error. Only a worker process should call this, as the file is a program.
std::function<FloatArray(const Feed&)> loadTorchScript(const std::string& file, const std::string& device);

} // namespace assay::neural
