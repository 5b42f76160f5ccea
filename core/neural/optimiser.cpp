#include "neural/optimiser.h"

#include <ATen/core/grad_mode.h>

#include <cmath>

namespace assay::neural {

namespace {

/// The matrix with its singular values near 1, by Newton-Schulz steps, and scaled to the size of an AdamW step.
at::Tensor orthogonalised(const at::Tensor& matrix)
{
    if (matrix.size(0) > matrix.size(1))
        return orthogonalised(matrix.t()).t();
    at::Tensor result = matrix / (matrix.norm() + 1e-7);
    for (int round = 0; round < 5; ++round) {
        const at::Tensor gram = result.mm(result.t());
        result = at::addmm(result, at::addmm(gram, gram, gram, -4.775, 2.0315), result, 3.4445);
    }
    return result.mul_(0.2 * std::sqrt(matrix.size(1)));
}

/// A view with a row for each channel. Kernels lie channels-last.
at::Tensor asMatrix(const at::Tensor& tensor)
{
    return (tensor.dim() == 4 ? tensor.permute({0, 2, 3, 1}) : tensor).view({tensor.size(0), -1});
}

} // namespace

Optimiser::Optimiser(const std::vector<at::Tensor>& parameters, bool orthogonal, const at::TensorOptions& compute)
    : m_compute(compute)
{
    for (const at::Tensor& parameter : parameters) {
        if (orthogonal && parameter.dim() > 1) {
            m_matricesAndMomenta.emplace_back(parameter, at::zeros_like(parameter));
            continue;
        }
        m_parameters.push_back(parameter);
        m_means.push_back(at::zeros_like(parameter));
        m_squares.push_back(at::zeros_like(parameter));
    }
    m_steps.assign(m_parameters.size(), at::zeros({}, parameters.front().options()));
}

void Optimiser::step(double learningRate, double weightDecay)
{
    const at::NoGradGuard noGradients;
    for (auto& [parameter, momentum] : m_matricesAndMomenta) {
        const at::Tensor gradient = std::exchange(parameter.mutable_grad(), {});
        momentum.lerp_(gradient, 0.05);
        asMatrix(parameter)
            .mul_(1 - (learningRate * weightDecay))
            .sub_(orthogonalised(asMatrix(gradient.lerp_(momentum, 0.95)).to(m_compute)), learningRate);
    }
    std::vector<at::Tensor> gradients;
    gradients.reserve(m_parameters.size());
    for (at::Tensor& parameter : m_parameters)
        gradients.push_back(std::exchange(parameter.mutable_grad(), {}));
    m_steps.front() += 1;
    // torch::optim has no fused step, and its several passes take as long as a small network's whole batch.
    at::_fused_adamw_(m_parameters, gradients, m_means, m_squares, {}, m_steps, learningRate, 0.9, 0.99, weightDecay,
                      1e-8, false, false);
}

} // namespace assay::neural
