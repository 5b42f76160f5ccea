#include "neural/fit.h"

#include "base/random.h"
#include "neural/memory.h"
#include "neural/optimiser.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace assay::neural {

namespace {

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
    const at::Device device = layers.options().device();
    // A GPU takes a large batch in about the time of a small one, and reading the loss makes it wait.
    std::int64_t batch = std::int64_t{schedule.batch} * (device.is_cpu() ? 1 : 8);
    const int stepsBetweenChecks = device.is_cpu() ? 1 : 50;
    Random random(training.seed, "batches");
    std::optional<Optimiser> optimiser;
    const int steps = stepsFor(schedule, training);
    for (int step = 0; step < steps; ++step) {
        training.job.advance(schedule.stage, step, steps);
        at::Tensor value;
        halvingUntilItFits(batch, [&] {
            for (const at::Tensor& parameter : layers.trainable())
                parameter.mutable_grad().reset();
            std::vector<std::int64_t> items(batch);
            std::ranges::generate(items,
                                  [&] { return static_cast<std::int64_t>(random.weighted(training.runningShares)); });
            value.reset();
            value = loss(at::tensor(items).to(device));
            value.backward();
        });
        if ((steps - 1 - step) % stepsBetweenChecks == 0 && !std::isfinite(value.item<float>()))
            fail({}, "training diverged at step %1 of '%2'; try another 'seed' under [training]", step,
                 schedule.stage.text());
        if (!optimiser)
            optimiser.emplace(layers.trainable(), schedule.orthogonal, layers.options());
        optimiser->step(schedule.learningRate
                            * std::min({(step + 1) / (0.05 * steps), 1.0, (steps - step) / (0.7 * steps)}),
                        schedule.weightDecay);
    }
}

} // namespace assay::neural
