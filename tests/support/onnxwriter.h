#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

/// An ONNX file for `Flatten(input) x weights + bias`. An extent of -1 is free. `weights` has a row for each sample.
std::string linearOnnx(const std::vector<std::int64_t>& inputShape, const std::vector<float>& weights,
                       const std::vector<float>& bias);

} // namespace assay
