#include "neural/layers.h"

#include <ATen/CPUGeneratorImpl.h>

#include <ranges>

namespace assay::neural {
namespace {

constexpr std::int64_t adapterRank = 8;
constexpr double normEpsilon = 1e-5;

at::Tensor laidOut(const at::Tensor& tensor)
{
    return tensor.dim() == 4 ? tensor.contiguous(at::MemoryFormat::ChannelsLast) : tensor;
}

} // namespace

Layers::Layers(const Weights& weights, const std::string& device) : m_options(computeOptions(device))
{
    load(weights);
    for (at::Tensor& tensor : m_tensors | std::views::values)
        tensor = tensor.to(m_options);
}

Layers Layers::adapted(const Weights& adapter) const
{
    Layers copy = *this;
    for (auto& [name, tensor] : copy.m_tensors)
        if (adapter.contains(name + ".up"))
            tensor =
                (tensor + viewOf(adapter.at(name + ".up")).mm(viewOf(adapter.at(name + ".down"))).to(tensor.device()))
                    .to(m_options);
    return copy;
}

Layers::Layers(const Training& training, const Weights& base)
    : m_options(computeOptions(training.device)), m_generator(at::detail::createCPUGenerator(training.seed)),
      m_adapting(!base.empty())
{
    useThreads(training.threads);
    load(base);
}

void Layers::load(const Weights& weights)
{
    for (const auto& [name, array] : weights)
        if (!name.starts_with("info."))
            m_tensors[name] = laidOut(viewOf(array).clone().to(m_options.device()));
}

at::Tensor Layers::normal(at::IntArrayRef shape) const
{
    return at::randn(shape, m_generator).to(m_options.device());
}

at::Tensor Layers::uniform(at::IntArrayRef shape) const
{
    return at::rand(shape, m_generator).to(m_options.device());
}

const at::Tensor& Layers::parameter(const std::string& name, at::IntArrayRef shape, double spread, double centre)
{
    const auto found = m_tensors.find(name);
    if (found != m_tensors.end() && found->second.sizes() == shape)
        return found->second;
    if (!m_generator.defined())
        fail({}, "the trained weights do not fit the network at '%1'; delete them and train again", name);
    return m_tensors[name] = laidOut(((uniform(shape) * 2) - 1) * spread + centre).requires_grad_();
}

std::pair<at::Tensor, at::Tensor> Layers::affine(const std::string& name, at::IntArrayRef shape, std::int64_t outputs)
{
    const double spread = 1 / std::sqrt(c10::multiply_integers(shape.slice(1)));
    return {parameter(name + ".weight", shape, spread).to(m_options),
            parameter(name + ".bias", {outputs}, spread).to(m_options)};
}

at::Tensor Layers::linear(const std::string& name, const at::Tensor& input, std::int64_t width)
{
    const auto [weight, bias] = affine(name, {width, input.size(1)}, width);
    return at::linear(input.to(m_options), weight, bias);
}

at::Tensor Layers::adaptable(const std::string& name, const at::Tensor& input, std::int64_t width)
{
    at::Tensor output = linear(name, input, width);
    if (!m_adapting)
        return output;
    const at::Tensor down = parameter(name + ".weight.down", {adapterRank, input.size(1)},
                                      std::sqrt(3.0 / static_cast<double>(input.size(1))));
    const at::Tensor up = parameter(name + ".weight.up", {width, adapterRank}, 0);
    return output + at::linear(at::linear(input, down.to(m_options)), up.to(m_options));
}

at::Tensor Layers::convolve(const std::string& name, const at::Tensor& input, std::int64_t channels,
                            std::int64_t stride)
{
    const auto [weight, bias] = affine(name, {channels, input.size(1), 3, 3}, channels);
    return at::conv2d(input.to(m_options), weight, bias, stride, 1);
}

at::Tensor Layers::convolveNormalised(const std::string& name, const at::Tensor& input, std::int64_t channels,
                                      std::int64_t stride)
{
    at::Tensor output = convolve(name, input, channels, stride);
    if (!m_generator.defined())
        return output;
    const at::TensorOptions exact = m_options.dtype(at::kFloat);
    const auto& [mean, variance] =
        m_runningMoments.try_emplace(name, at::zeros(channels, exact), at::ones(channels, exact)).first->second;
    return at::batch_norm(output, parameter(name + ".scale", {channels}, 0, 1),
                          parameter(name + ".shift", {channels}, 0), mean, variance, true, 0.1, normEpsilon, true);
}

at::Tensor Layers::upsample(const std::string& name, const at::Tensor& input, std::int64_t channels)
{
    const auto [weight, bias] = affine(name, {input.size(1), channels, 4, 4}, channels);
    return at::conv_transpose2d(input, weight, bias, 2, 1);
}

std::vector<at::Tensor> Layers::trainable() const
{
    std::vector<at::Tensor> tensors;
    for (const at::Tensor& tensor : m_tensors | std::views::values)
        if (tensor.requires_grad())
            tensors.push_back(tensor);
    return tensors;
}

Weights Layers::trained() const
{
    Weights weights;
    for (const auto& [name, tensor] : m_tensors)
        if (tensor.requires_grad())
            weights[name] = arrayOf(tensor);
    for (const auto& [name, moments] : m_runningMoments) {
        const at::Tensor gain = m_tensors.at(name + ".scale") / (moments.second + normEpsilon).sqrt();
        weights[name + ".weight"] = arrayOf(m_tensors.at(name + ".weight") * gain.view({-1, 1, 1, 1}));
        weights[name + ".bias"] =
            arrayOf(((m_tensors.at(name + ".bias") - moments.first) * gain) + m_tensors.at(name + ".shift"));
        weights.erase(name + ".scale");
        weights.erase(name + ".shift");
    }
    return weights;
}

int halvingsFor(std::int64_t width, std::int64_t height)
{
    int halvings = 2;
    while (std::max(width, height) > (std::int64_t{8} << halvings))
        ++halvings;
    return halvings;
}

bool isDetailed(std::int64_t width, std::int64_t height)
{
    return halvingsFor(width, height) > 2;
}

at::Tensor foldBlocks(const at::Tensor& images)
{
    const std::int64_t cell = std::int64_t{1} << halvingsFor(images.size(3), images.size(2));
    const auto lacking = [cell](std::int64_t side) { return (cell - (side % cell)) % cell; };
    const std::array<std::int64_t, 4> padding{0, lacking(images.size(3)), 0, lacking(images.size(2))};
    return laidOut(at::pixel_unshuffle(padding[1] + padding[3] == 0 ? images : at::replication_pad2d(images, padding),
                                       isDetailed(images.size(3), images.size(2)) ? 4 : 2));
}

at::Tensor flattenGrid(const at::Tensor& grid)
{
    return grid.permute({0, 2, 3, 1}).flatten(1);
}

} // namespace assay::neural
