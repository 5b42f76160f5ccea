#pragma once

#include "neural/samples.h"

#include <ATen/ATen.h>

/// For neural/ alone: it includes LibTorch.
namespace assay::neural {

/// Sets how many threads LibTorch uses for the calling thread's work.
void useThreads(int threads);
/// The device, with the type that networks compute in there.
at::TensorOptions computeOptions(const std::string& device);

/// The views share their argument's memory.
at::Tensor viewOf(const FloatArray& array);
at::Tensor viewOf(const Pixels& pixels);
at::Tensor viewOf(const Terms& terms);
FloatArray arrayOf(const at::Tensor& tensor);

/// From N x H x W x C bytes to N x C x H x W fractions, and back.
at::Tensor toFractions(const at::Tensor& bytes, const at::TensorOptions& options);
Pixels toPixels(const at::Tensor& fractions);

} // namespace assay::neural
