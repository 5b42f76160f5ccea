#include "neural/autoencoder.h"

#include "neural/fit.h"
#include "neural/generator.h"

namespace assay::neural {
namespace {

constexpr std::int64_t hiddenWidth = 256;
constexpr std::int64_t coarseChannels = 64;
constexpr std::int64_t fineChannels = 32;
/// Noise on the latents and a penalty on their length make the decoder smooth, so that a near miss by the flow is
/// still a clean image.
constexpr double latentNoise = 0.25;

std::int64_t latentSizeFor(std::int64_t samplesInImage)
{
    return std::clamp<std::int64_t>(8 * std::lround(std::sqrt(samplesInImage) / 7), 8, 128);
}

at::Tensor encoder(Layers& layers, const at::Tensor& images)
{
    at::Tensor grid = layers.convolve("encoder.first", foldBlocks(images), fineChannels).relu_();
    for (int level = 1; level < halvingsFor(images.size(3), images.size(2)); ++level)
        grid = layers.convolve(std::format("encoder.down{}", level), grid, coarseChannels, 2).relu_();
    grid = layers.convolve("encoder.last", grid, coarseChannels).relu_();
    const at::Tensor hidden = layers.linear("encoder.hidden", flattenGrid(grid), hiddenWidth).relu_();
    return layers.linear("encoder.latent", hidden, latentSizeFor(images[0].numel())).to(at::kFloat);
}

/// Gives logits. `shape` is channels, height and width.
at::Tensor decoder(Layers& layers, const at::Tensor& latents, at::IntArrayRef shape)
{
    const int halvings = halvingsFor(shape[2], shape[1]);
    const std::int64_t rows = ((shape[1] - 1) >> halvings) + 1;
    const std::int64_t columns = ((shape[2] - 1) >> halvings) + 1;
    const at::Tensor hidden = layers.linear("decoder.hidden", latents, hiddenWidth).relu_();
    at::Tensor grid = layers.linear("decoder.grid", hidden, rows * columns * coarseChannels).relu_();
    grid = layers
               .convolve("decoder.first", grid.view({-1, rows, columns, coarseChannels}).permute({0, 3, 1, 2}),
                         coarseChannels)
               .relu_();
    for (int level = halvings - 1; level > 0; --level)
        grid = layers.upsample(std::format("decoder.up{}", level), grid, level == 1 ? fineChannels : coarseChannels)
                   .relu_();
    grid = layers.convolve("decoder.fine", grid, fineChannels).relu_();
    const at::Tensor blocks = layers.convolve("decoder.last", grid, 4 * shape[0]);
    return at::pixel_shuffle(blocks, 2).slice(2, 0, shape[1]).slice(3, 0, shape[2]).to(at::kFloat);
}

at::Tensor rawLatents(const Weights& autoencoder, const at::Tensor& bytes, const Training& training)
{
    useThreads(training.threads);
    const c10::InferenceMode inference;
    Layers layers(autoencoder, training.device);
    std::vector<at::Tensor> latents;
    for (const at::Tensor& part : bytes.split(128)) {
        training.job.throwIfCancelled();
        latents.push_back(encoder(layers, toFractions(part, layers.options())).cpu());
    }
    return at::cat(latents);
}

/// A decoder hedges towards grey where it is unsure. This gives the level that each of its own must become, for
/// its images to have the real ones' histogram.
FloatArray toneCurve(Layers layers, const at::Tensor& latents, const at::Tensor& bytes, at::IntArrayRef shape)
{
    const c10::InferenceMode inference;
    const auto histogram = [](const at::Tensor& levels) {
        return at::bincount(levels.flatten(), {}, 256).to(at::kDouble);
    };
    at::Tensor decoded = at::zeros(256, at::kDouble);
    for (const at::Tensor& part : latents.split(128))
        decoded += histogram(viewOf(toPixels(decoder(layers, part.to(layers.options().device()), shape).sigmoid_())));
    return arrayOf(at::searchsorted(histogram(bytes).cumsum(0), decoded.cumsum(0) - (decoded / 2)));
}

} // namespace

Weights trainAutoencoder(const Pixels& images, const Training& training)
{
    Layers layers(training);
    const at::Tensor bytes = viewOf(images);
    fit(layers, {.stage = Message("Training the autoencoder"), .steps = 7000, .batch = 128, .learningRate = 2e-3},
        training, [&](const at::Tensor& items) {
            const at::Tensor batch = toFractions(bytes.index_select(0, items), layers.options().dtype(at::kFloat));
            const at::Tensor latents = encoder(layers, batch);
            const at::Tensor logits =
                decoder(layers, latents + (latentNoise * layers.normal(latents.sizes())), batch[0].sizes());
            return at::binary_cross_entropy_with_logits(logits, batch) + (latents.square().sum() / (2 * batch.numel()));
        });
    Weights weights = layers.trained();
    const at::Tensor sample = bytes.slice(0, 0, std::nullopt, (images.count() / 10'000) + 1);
    const at::Tensor latents = rawLatents(weights, sample, training);
    weights["info.tones"] =
        toneCurve(Layers(weights, training.device), latents, sample, {images.channels, images.height, images.width});
    weights["info.mean"] = arrayOf(latents.mean(0));
    weights["info.deviation"] = arrayOf(latents.std(0, false) + 1e-4);
    weights["info.shape"] = arrayOf(at::tensor({images.channels, images.height, images.width}));
    return weights;
}

FloatArray encode(const Weights& autoencoder, const Pixels& images, const Training& training)
{
    return arrayOf((rawLatents(autoencoder, viewOf(images), training) - viewOf(autoencoder.at("info.mean")))
                   / viewOf(autoencoder.at("info.deviation")));
}

Decoder::Decoder(const Weights& autoencoder, const std::string& device)
    : m_layers(autoencoder, device), m_shape(std::from_range, autoencoder.at("info.shape").values),
      m_mean(viewOf(autoencoder.at("info.mean")).clone().to(m_layers.options().device())),
      m_deviation(viewOf(autoencoder.at("info.deviation")).clone().to(m_layers.options().device())),
      m_tones(std::from_range, autoencoder.at("info.tones").values)
{
}

Pixels Decoder::decode(const at::Tensor& latents)
{
    Pixels pixels = toPixels(decoder(m_layers, (latents * m_deviation) + m_mean, m_shape).sigmoid_());
    for (std::uint8_t& level : pixels.bytes)
        level = m_tones.at(level);
    return pixels;
}

} // namespace assay::neural
