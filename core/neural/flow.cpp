#include "neural/autoencoder.h"
#include "neural/fit.h"
#include "neural/generator.h"
#include "neural/memory.h"

#include <numbers>

namespace assay::neural {
namespace {

constexpr std::int64_t width = 256;
constexpr int blockCount = 4;
constexpr std::int64_t timeFrequencies = 8;
constexpr int eulerSteps = 8;

/// A column for each value of each feature. A feature that is left free has all zeros.
at::Tensor oneHot(const Terms& terms, const at::Tensor& values)
{
    std::vector<at::Tensor> columns;
    columns.reserve(terms.choices.size());
    for (std::int64_t feature = 0; feature < std::ssize(terms.choices); ++feature)
        columns.push_back(values.slice(1, feature, feature + 1)
                          == at::arange(terms.choices[feature], values.options()));
    return at::cat(columns, 1).to(at::kFloat);
}

/// What the terms and the time add inside each block.
std::vector<at::Tensor> shiftsFor(Layers& layers, const at::Tensor& conditions, const at::Tensor& times)
{
    const at::Tensor angles = times * at::arange(1, timeFrequencies + 1, times.options()) * (std::numbers::pi / 2);
    const at::Tensor embedding =
        at::silu(layers.linear("flow.terms", at::cat({conditions, angles.sin(), angles.cos()}, 1), width));
    std::vector<at::Tensor> shifts(blockCount);
    for (int block = 0; block < blockCount; ++block)
        shifts[block] = layers.linear(std::format("flow.{}.shift", block), embedding, 2 * width);
    return shifts;
}

at::Tensor velocity(Layers& layers, const at::Tensor& latents, const std::vector<at::Tensor>& shifts)
{
    at::Tensor state = layers.linear("flow.first", latents, width);
    for (int block = 0; block < blockCount; ++block) {
        at::Tensor hidden =
            layers.adaptable(std::format("flow.{}.widen", block), at::layer_norm(state, width), 2 * width)
                .add_(shifts[block]);
        state = layers.adaptable(std::format("flow.{}.narrow", block), at::silu_(hidden), width).add_(state);
    }
    return layers.linear("flow.last", state, latents.size(1)).to(at::kFloat);
}

/// Features are hidden at random, one by one and all at once, so that the flow can leave any of them free.
Weights fitFlow(Layers layers, const Schedule& schedule, const FloatArray& latents, const Terms& terms,
                const Training& training)
{
    const at::Device device = layers.options().device();
    const at::Tensor allLatents = viewOf(latents).to(device);
    const at::Tensor allValues = viewOf(terms).to(device);
    fit(layers, schedule, training, [&](const at::Tensor& items) {
        const at::Tensor targets = allLatents.index_select(0, items);
        const at::Tensor values = allValues.index_select(0, items);
        const at::Tensor hidden =
            (layers.uniform(values.sizes()) < 0.12).logical_or(layers.uniform({items.size(0), 1}) < 0.08);
        const at::Tensor times = layers.normal({items.size(0), 1}).sigmoid();
        const at::Tensor noise = layers.normal(targets.sizes());
        const std::vector<at::Tensor> shifts = shiftsFor(layers, oneHot(terms, values.masked_fill(hidden, -1)), times);
        return at::mse_loss(velocity(layers, at::lerp(noise, targets, times), shifts), targets - noise);
    });
    return layers.trained();
}

/// One pass of the flow for all Euler steps. Few rows of terms differ, so shifts are computed once for each.
class Field {
public:
    Field(Layers& layers, const Terms& terms, const at::Tensor& values) : m_layers(layers)
    {
        const at::Device device = layers.options().device();
        const auto [distinct, rowOf, counts] = at::unique_dim(values, 0, true, true);
        const at::Tensor times =
            (at::arange(eulerSteps, at::kFloat) / eulerSteps).repeat_interleave(distinct.size(0)).unsqueeze(1);
        m_shifts = shiftsFor(layers, oneHot(terms, distinct).repeat({eulerSteps, 1}).to(device), times.to(device));
        m_rowOf = rowOf.to(device);
    }

    at::Tensor velocityAt(const at::Tensor& latents, int step) const
    {
        std::vector<at::Tensor> shifts = m_shifts;
        for (at::Tensor& shift : shifts)
            shift = shift.view({eulerSteps, -1, 2 * width})[step].index_select(0, m_rowOf);
        return velocity(m_layers, latents, shifts);
    }

private:
    Layers& m_layers;
    std::vector<at::Tensor> m_shifts;
    at::Tensor m_rowOf;
};

class FlowGenerator : public Generator {
public:
    FlowGenerator(const Weights& autoencoder, const Weights& flow, const std::string& device)
        : m_decoder(autoencoder, device), m_flow(flow, device)
    {
    }

    int noiseSize() const override { return static_cast<int>(m_decoder.latentSize()); }

    Pixels generate(const FloatArray& noise, const Terms& terms, const Weights& adapter, double guidance) override
    {
        useThreads(1);
        const c10::InferenceMode inference;
        // Merging for each batch costs little, and a thousand requirements do not hold a thousand networks.
        Layers adapted = m_flow.adapted(adapter);
        // The free pass has no adapter: one that had learned the precondition would leave guidance nothing to push away
        // from.
        const Field free(m_flow, terms, at::full({1, std::ssize(terms.choices)}, -1, at::kLong));
        Pixels all;
        inPartsThatFit(noise.shape.front(), [&](std::int64_t first, std::int64_t end) {
            const Field conditioned(adapted, terms, viewOf(terms).slice(0, first, end));
            at::Tensor latents = viewOf(noise).slice(0, first, end).to(m_flow.options().device());
            for (int step = 0; step < eulerSteps; ++step)
                latents = latents
                          + (at::lerp(free.velocityAt(latents, step), conditioned.velocityAt(latents, step), guidance)
                             / eulerSteps);
            all.append(m_decoder.decode(latents));
        });
        return all;
    }

    Pixels decode(const FloatArray& latents) override
    {
        useThreads(1);
        const c10::InferenceMode inference;
        return m_decoder.decode(viewOf(latents).to(m_flow.options().device()));
    }

private:
    Decoder m_decoder;
    Layers m_flow;
};

} // namespace

Weights trainFlow(const FloatArray& latents, const Terms& terms, const Training& training)
{
    // The latents of detailed images are more, and lie on a thinner manifold.
    const bool many = latents.shape.back() >= 64;
    const Schedule schedule{.stage = Message("Training the flow"),
                            .steps = many ? 6000 : 8000,
                            .batch = many ? 1024 : 512,
                            .learningRate = 2e-3,
                            .orthogonal = many};
    return fitFlow(Layers(training), schedule, latents, terms, training);
}

Weights trainAdapter(const Weights& flow, const FloatArray& latents, const Terms& terms, const Training& training)
{
    return fitFlow(Layers(training, flow),
                   {.stage = Message("Training an adapter"), .steps = 300, .batch = 256, .learningRate = 2e-3}, latents,
                   terms, training);
}

std::unique_ptr<Generator> openGenerator(const Weights& autoencoder, const Weights& flow, const std::string& device)
{
    useThreads(1);
    return std::make_unique<FlowGenerator>(autoencoder, flow, device);
}

} // namespace assay::neural
