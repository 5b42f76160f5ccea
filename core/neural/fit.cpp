#include "neural/fit.h"

#include "base/random.h"

#include <ATen/core/grad_mode.h>

namespace assay::neural {
namespace {

class Optimiser {
public:
    explicit Optimiser(std::vector<at::Tensor> parameters) : m_parameters(std::move(parameters))
    {
        m_steps.assign(m_parameters.size(), at::zeros({}, m_parameters.front().options()));
        for (const at::Tensor& parameter : m_parameters) {
            m_means.push_back(at::zeros_like(parameter));
            m_squares.push_back(at::zeros_like(parameter));
        }
    }

    /// torch::optim has no fused step, and its several passes take as long as a small network's whole batch.
    void step(double learningRate, double weightDecay)
    {
        const at::NoGradGuard noGradients;
        std::vector<at::Tensor> gradients;
        gradients.reserve(m_parameters.size());
        for (at::Tensor& parameter : m_parameters)
            gradients.push_back(std::exchange(parameter.mutable_grad(), {}));
        m_steps.front() += 1;
        at::_fused_adamw_(m_parameters, gradients, m_means, m_squares, {}, m_steps, learningRate, 0.9, 0.99,
                          weightDecay, 1e-8, false, false);
    }

private:
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_means;
    std::vector<at::Tensor> m_squares;
    std::vector<at::Tensor> m_steps;
};

int stepsFor(const Schedule& schedule, const Training& training)
{
    constexpr double mostPasses = 300;
    constexpr double fewestSteps = 20;
    const double enough = mostPasses * static_cast<double>(training.runningShares.size()) / schedule.batch;
    return static_cast<int>(std::max(training.effort * std::min<double>(schedule.steps, enough), fewestSteps));
}

} // namespace

void fit(Layers& layers, const Schedule& schedule, const Training& training,
         const std::function<at::Tensor(const at::Tensor&)>& loss)
{
    Random random(training.seed, "batches");
    std::vector<std::int64_t> items(schedule.batch);
    std::optional<Optimiser> optimiser;
    const int steps = stepsFor(schedule, training);
    for (int step = 0; step < steps; ++step) {
        training.job.advance(schedule.stage, step, steps);
        std::ranges::generate(items,
                              [&] { return static_cast<std::int64_t>(random.weighted(training.runningShares)); });
        const at::Tensor value = loss(at::tensor(items));
        if (!std::isfinite(value.item<float>()))
            fail({}, "training diverged at step %1 of '%2'; try another 'seed' under [training]", step,
                 schedule.stage.text());
        value.backward();
        if (!optimiser)
            optimiser.emplace(layers.trainable());
        optimiser->step(schedule.learningRate
                            * std::min({(step + 1) / (0.05 * steps), 1.0, (steps - step) / (0.7 * steps)}),
                        schedule.weightDecay);
    }
}

} // namespace assay::neural
