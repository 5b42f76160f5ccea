#pragma once

#include "neural/layers.h"

namespace assay::neural {

struct Schedule {
    Message stage;
    int steps;
    int batch;
    double learningRate;
    double weightDecay = 0.01;
    /// See `Optimiser`.
    bool orthogonal = false;
};

/// Minimises `loss`, which gets the indices of a batch of items on the device: a short warm-up, a plateau, then a
/// linear decay. Small data sets get fewer steps.
void fit(Layers& layers, const Schedule& schedule, const Training& training,
         const std::function<at::Tensor(const at::Tensor&)>& loss);

} // namespace assay::neural
