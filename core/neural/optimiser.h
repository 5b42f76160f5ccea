#pragma once

#include <ATen/ATen.h>

namespace assay::neural {

/// AdamW. With `orthogonal`, matrices and kernels follow Muon (Jordan et al.) instead, whose steps cost more and get
/// several times as far.
class Optimiser {
public:
    Optimiser(const std::vector<at::Tensor>& parameters, bool orthogonal, const at::TensorOptions& compute);

    /// Uses up the parameters' gradients.
    void step(double learningRate, double weightDecay);

private:
    at::TensorOptions m_compute;
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_means;
    std::vector<at::Tensor> m_squares;
    std::vector<at::Tensor> m_steps;
    std::vector<std::pair<at::Tensor, at::Tensor>> m_matricesAndMomenta;
};

} // namespace assay::neural
