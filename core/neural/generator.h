#pragma once

#include "neural/samples.h"

#include <memory>

/// The generator: an autoencoder, and a rectified flow in its latent space that is conditioned on terms.
namespace assay::neural {

Weights trainAutoencoder(const Pixels& images, const Training& training);
/// Latent vectors, a row an image, with zero mean and unit variance over the training images.
FloatArray encode(const Weights& autoencoder, const Pixels& images, const Training& training);
/// `terms` needs at least one feature.
Weights trainFlow(const FloatArray& latents, const Terms& terms, const Training& training);
/// A LoRA for the flow's blocks.
Weights trainAdapter(const Weights& flow, const FloatArray& latents, const Terms& terms, const Training& training);

class Generator {
public:
    virtual ~Generator() = default;

    virtual int noiseSize() const = 0;
    /// An image for each row of standard normal noise. The adapter may be empty. Guidance above 1 follows the terms
    /// more closely, at the cost of variety. Any thread may call it, and it works on that thread alone.
    virtual Pixels generate(const FloatArray& noise, const Terms& terms, const Weights& adapter, double guidance) = 0;
    /// The images of latent vectors, as `encode` gives them.
    virtual Pixels decode(const FloatArray& latents) = 0;
};

std::unique_ptr<Generator> openGenerator(const Weights& autoencoder, const Weights& flow, const std::string& device);

} // namespace assay::neural
