#include "neural/codecs.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace assay::neural {

namespace {

constexpr std::int64_t hiddenWidth = 256;
constexpr std::int64_t coarseChannels = 64;
constexpr std::int64_t fineChannels = 32;

std::int64_t latentSizeFor(std::int64_t samplesInImage)
{
    return std::clamp<std::int64_t>(8 * std::lround(std::sqrt(samplesInImage) / 7), 8, 128);
}

at::Tensor coarseGrid(Layers& layers, const at::Tensor& rows, at::IntArrayRef shape, std::int64_t channels)
{
    const int halvings = halvingsFor(shape[2], shape[1]);
    const std::int64_t height = ((shape[1] - 1) >> halvings) + 1;
    const std::int64_t width = ((shape[2] - 1) >> halvings) + 1;
    return layers.linear("decoder.grid", rows, height * width * channels)
        .relu_()
        .view({-1, height, width, channels})
        .permute({0, 3, 1, 2});
}

/// Undoes `foldBlocks`.
at::Tensor unfolded(Layers& layers, const at::Tensor& grid, at::IntArrayRef shape)
{
    const std::int64_t side = isDetailed(shape[2], shape[1]) ? 4 : 2;
    const at::Tensor blocks = layers.convolve("decoder.last", grid, side * side * shape[0]);
    return at::pixel_shuffle(blocks, side).slice(2, 0, shape[1]).slice(3, 0, shape[2]).to(at::kFloat);
}

at::Tensor plainEncoder(Layers& layers, const at::Tensor& images)
{
    at::Tensor grid = layers.convolve("encoder.first", foldBlocks(images), fineChannels).relu_();
    for (int level = 1; level < halvingsFor(images.size(3), images.size(2)); ++level)
        grid = layers.convolve(std::format("encoder.down{}", level), grid, coarseChannels, 2).relu_();
    grid = layers.convolve("encoder.last", grid, coarseChannels).relu_();
    const at::Tensor hidden = layers.linear("encoder.hidden", flattenGrid(grid), hiddenWidth).relu_();
    return layers.linear("encoder.latent", hidden, latentSizeFor(images[0].numel())).to(at::kFloat);
}

/// Gives logits.
at::Tensor plainDecoder(Layers& layers, const at::Tensor& latents, at::IntArrayRef shape)
{
    const int halvings = halvingsFor(shape[2], shape[1]);
    const at::Tensor hidden = layers.linear("decoder.hidden", latents, hiddenWidth).relu_();
    at::Tensor grid =
        layers.convolve("decoder.first", coarseGrid(layers, hidden, shape, coarseChannels), coarseChannels).relu_();
    for (int level = halvings - 1; level > 0; --level)
        grid = layers.upsample(std::format("decoder.up{}", level), grid, level == 1 ? fineChannels : coarseChannels)
                   .relu_();
    grid = layers.convolve("decoder.fine", grid, fineChannels).relu_();
    return unfolded(layers, grid, shape);
}

at::Tensor plainLoss(const at::Tensor& logits, const at::Tensor& images, const at::Tensor& latents)
{
    return at::binary_cross_entropy_with_logits(logits, images) + (latents.square().sum() / (2 * images.numel()));
}

constexpr std::int64_t detailedLatents = 64;
constexpr std::int64_t detailedChannels = 96;

at::Tensor detailedEncoder(Layers& layers, const at::Tensor& images)
{
    at::Tensor grid = layers.convolveNormalised("encoder.first", foldBlocks(images), fineChannels).relu_();
    for (int level = 2; level < halvingsFor(images.size(3), images.size(2)); ++level)
        grid = layers
                   .convolveNormalised(std::format("encoder.down{}", level), grid,
                                       level == 2 ? coarseChannels : detailedChannels, 2)
                   .relu_();
    grid = layers.convolveNormalised("encoder.last", grid, detailedChannels).relu_();
    return layers.linear("encoder.latent", flattenGrid(grid), detailedLatents).to(at::kFloat);
}

/// Gives each sample's distance from mid-grey.
at::Tensor detailedDecoder(Layers& layers, const at::Tensor& latents, at::IntArrayRef shape)
{
    at::Tensor grid = coarseGrid(layers, latents, shape, detailedChannels);
    grid = layers.convolveNormalised("decoder.first", grid, detailedChannels).relu_();
    for (int level = halvingsFor(shape[2], shape[1]) - 1; level >= 2; --level) {
        const std::int64_t channels = level == 2 ? detailedChannels / 2 : detailedChannels;
        grid = layers.upsample(std::format("decoder.up{}", level), grid, channels).relu_();
        grid = layers.convolveNormalised(std::format("decoder.mix{}", level), grid, channels).relu_();
    }
    return unfolded(layers, grid, shape);
}

/// Absolute errors would give sharper edges, and lose small things such as a lamp.
at::Tensor detailedLoss(const at::Tensor& decoded, const at::Tensor& images, const at::Tensor& latents)
{
    return (50 * at::mse_loss(decoded, images - 0.5)) + (2e-3 * latents.square().mean());
}

} // namespace

Codec codecFor(std::int64_t width, std::int64_t height)
{
    const auto stage = Message("Training the autoencoder");
    if (!isDetailed(width, height))
        return {.encode = plainEncoder,
                .decode = plainDecoder,
                .fractions = [](const at::Tensor& logits) { return logits.sigmoid_(); },
                .loss = plainLoss,
                .latentNoise = 0.25,
                .schedule = {.stage = stage, .steps = 7000, .batch = 128, .learningRate = 2e-3}};
    return {.encode = detailedEncoder,
            .decode = detailedDecoder,
            .fractions = [](const at::Tensor& decoded) { return decoded.add_(0.5).clamp_(0, 1); },
            .loss = detailedLoss,
            .latentNoise = 0.1,
            .schedule = {.stage = stage, .steps = 12'000, .batch = 32, .learningRate = 3e-3, .orthogonal = true}};
}

} // namespace assay::neural
