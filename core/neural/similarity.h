#pragma once

#include "neural/samples.h"

namespace assay::neural {

/// The kernel inception distance between two sets of rows: the unbiased squared MMD with the kernel (x.y/d + 1)^3,
/// averaged over random subsets of up to 100. Each set needs two rows.
double kernelDistance(const FloatArray& first, const FloatArray& second);

/// A function that gives, for each query, the Euclidean distance to the nearest of some references, with pixels from 0
/// to 1. Any thread may call it.
std::function<std::vector<float>(const Pixels& references)> nearestSearch(const Pixels& queries);

} // namespace assay::neural
