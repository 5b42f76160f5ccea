#pragma once

#include "neural/fit.h"

namespace assay::neural {

/// The two halves of an autoencoder, and how they are trained.
struct Codec {
    at::Tensor (*encode)(Layers& layers, const at::Tensor& images);
    /// `shape` is channels, height and width. `fractions` turns what it gives into images.
    at::Tensor (*decode)(Layers& layers, const at::Tensor& latents, at::IntArrayRef shape);
    at::Tensor (*fractions)(const at::Tensor& decoded);
    at::Tensor (*loss)(const at::Tensor& decoded, const at::Tensor& images, const at::Tensor& latents);
    /// Noise on the latents and a penalty on their length make the decoder smooth, so that a near miss by the flow is
    /// still a clean image.
    double latentNoise;
    Schedule schedule;
};

Codec codecFor(std::int64_t width, std::int64_t height);

} // namespace assay::neural
