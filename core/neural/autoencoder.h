#pragma once

#include "neural/layers.h"

namespace assay::neural {

class Decoder {
public:
    Decoder(const Weights& autoencoder, const std::string& device);

    std::int64_t latentSize() const { return m_mean.size(0); }
    Pixels decode(const at::Tensor& latents);

private:
    Layers m_layers;
    std::vector<std::int64_t> m_shape;
    at::Tensor m_mean;
    at::Tensor m_deviation;
    std::vector<std::uint8_t> m_tones;
};

} // namespace assay::neural
