#include "neural/autoencoder.h"

#include "neural/codecs.h"
#include "neural/generator.h"

namespace assay::neural {
namespace {

at::Tensor imagesFrom(Layers& layers, const at::Tensor& latents, at::IntArrayRef shape)
{
    const Codec codec = codecFor(shape[2], shape[1]);
    return codec.fractions(codec.decode(layers, latents, shape));
}

at::Tensor rawLatents(const Weights& autoencoder, const at::Tensor& bytes, const Training& training)
{
    useThreads(training.threads);
    const c10::InferenceMode inference;
    Layers layers(autoencoder, training.device);
    const Codec codec = codecFor(bytes.size(2), bytes.size(1));
    std::vector<at::Tensor> latents;
    for (const at::Tensor& part : bytes.split(128)) {
        training.job.throwIfCancelled();
        latents.push_back(codec.encode(layers, toFractions(part, layers.options())).cpu());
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
        decoded += histogram(viewOf(toPixels(imagesFrom(layers, part.to(layers.options().device()), shape))));
    return arrayOf(at::searchsorted(histogram(bytes).cumsum(0), decoded.cumsum(0) - (decoded / 2)));
}

} // namespace

Weights trainAutoencoder(const Pixels& images, const Training& training)
{
    Layers layers(training);
    const at::Tensor bytes = viewOf(images);
    const at::Tensor onDevice = bytes.to(layers.options().device());
    const Codec codec = codecFor(images.width, images.height);
    fit(layers, codec.schedule, training, [&](const at::Tensor& items) {
        const at::Tensor batch = toFractions(onDevice.index_select(0, items), layers.options().dtype(at::kFloat));
        const at::Tensor latents = codec.encode(layers, batch);
        const at::Tensor noisy = latents + (codec.latentNoise * layers.normal(latents.sizes()));
        return codec.loss(codec.decode(layers, noisy, batch[0].sizes()), batch, latents);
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
    Pixels pixels = toPixels(imagesFrom(m_layers, (latents * m_deviation) + m_mean, m_shape));
    for (std::uint8_t& level : pixels.bytes)
        level = m_tones.at(level);
    return pixels;
}

} // namespace assay::neural
