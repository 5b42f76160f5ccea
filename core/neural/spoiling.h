#pragma once

#include "neural/layers.h"

namespace assay::neural {

/// The images, changed in ways that keep their terms.
at::Tensor varied(const Layers& layers, const at::Tensor& images);
/// A generator's typical faults, made from real images alone so that the judge owes nothing to the generator:
/// two images blended, spliced, overlaid or intersected; noise; and parts out of place.
at::Tensor spoilt(const Layers& layers, const at::Tensor& first, const at::Tensor& second);

} // namespace assay::neural
