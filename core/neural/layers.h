#pragma once

#include "neural/tensors.h"

namespace assay::neural {

/// A network's parameters by name. A network is a function that calls these layers, and that one function serves
/// training, fine-tuning and inference on every device. In training, a layer makes its parameters when first called.
class Layers {
public:
    /// For inference. Any thread may then call the layers.
    Layers(const Weights& weights, const std::string& device);
    /// For training from nothing or, given frozen `base` weights, for training a low-rank adapter on them.
    explicit Layers(const Training& training, const Weights& base = {});

    /// A copy for inference, with the adapter merged in.
    Layers adapted(const Weights& adapter) const;

    at::Tensor linear(const std::string& name, const at::Tensor& input, std::int64_t width);
    /// A linear layer that an adapter may change.
    at::Tensor adaptable(const std::string& name, const at::Tensor& input, std::int64_t width);
    at::Tensor convolve(const std::string& name, const at::Tensor& input, std::int64_t channels,
                        std::int64_t stride = 1);
    /// With batch normalisation in training, which `trained` folds into the convolution.
    at::Tensor convolveNormalised(const std::string& name, const at::Tensor& input, std::int64_t channels,
                                  std::int64_t stride = 1);
    at::Tensor upsample(const std::string& name, const at::Tensor& input, std::int64_t channels);

    const at::TensorOptions& options() const { return m_options; }
    const at::Generator& generator() const { return m_generator; }
    /// Drawn on the processor, so that a seed means the same on every device.
    at::Tensor normal(at::IntArrayRef shape) const;
    at::Tensor uniform(at::IntArrayRef shape) const;

    std::vector<at::Tensor> trainable() const;
    Weights trained() const;

private:
    /// New values are uniform in +-`spread`, plus `centre`.
    const at::Tensor& parameter(const std::string& name, at::IntArrayRef shape, double spread, double centre = 0);
    /// A layer's weight and bias, in the type to compute in.
    std::pair<at::Tensor, at::Tensor> affine(const std::string& name, at::IntArrayRef shape, std::int64_t outputs);
    void load(const Weights& weights);

    at::TensorOptions m_options;
    at::Generator m_generator; ///< Defined only in training.
    bool m_adapting = false;
    std::map<std::string, at::Tensor> m_tensors;
    std::map<std::string, std::pair<at::Tensor, at::Tensor>> m_runningMoments;
};

/// How often an image of this size is halved on the way to a grid of at most 8 x 8.
int halvingsFor(std::int64_t width, std::int64_t height);
/// Images with a side above 32 get networks of their own.
bool isDetailed(std::int64_t width, std::int64_t height);
/// Pads images so that they halve evenly, and moves blocks of 2 x 2 into channels; of 4 x 4, if they are detailed.
at::Tensor foldBlocks(const at::Tensor& images);
/// N x C x H x W to N x HWC, which is no copy for channels-last tensors.
at::Tensor flattenGrid(const at::Tensor& grid);

} // namespace assay::neural
