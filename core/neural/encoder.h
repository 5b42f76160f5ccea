#pragma once

#include "base/recurrent.h"

#include <functional>

namespace assay::neural {

/// A BERT-like classifier: its layers normalise after each sum, and its head reads the first token.
struct Encoder {
    /// A layer norm's gain and bias are held as a Dense's weights and bias.
    struct Layer {
        Dense query, key, value, attended, attendedNorm, widen, narrow, narrowNorm;
    };

    FloatArray words;
    /// With the first token type's embedding added to each.
    FloatArray positions;
    Dense embeddingNorm;
    std::vector<Layer> layers;
    Dense pooler;
    Dense classifier;
    int heads = 1;
    double epsilon = 1e-12;
    /// "gelu", "gelu_new" or "relu" in the layers, and "tanh" or "relu" after the pooler.
    std::string activation;
    std::string poolerActivation;
    /// RoBERTa counts positions from after this token's id, and does not count that token.
    int paddingToken = -1;
};

/// From texts' tokens to their scores, and the first token's vector after each layer: inputs x layers x width. Texts of
/// equal length should be neighbours. Any thread may call it.
using Classify = std::function<Insight(std::span<const std::vector<int>>)>;

Classify openEncoder(Encoder encoder, const std::string& device);

} // namespace assay::neural
