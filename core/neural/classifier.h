#pragma once

#include "neural/samples.h"

/// A convolutional network with a head for each feature, and one that tells real images from spoilt ones.
namespace assay::neural {

/// `terms` may have no features; only realism is learned then.
Weights trainClassifier(const Pixels& images, const Terms& terms, const Training& training);

struct Classification {
    /// A row an image: each feature's probabilities, side by side.
    FloatArray probabilities;
    /// The log-odds that each image is real.
    std::vector<float> realism;
    /// The last hidden layer, a row an image.
    FloatArray embeddings;
};

/// Any thread may call it, and it works on that thread alone.
using Classifier = std::function<Classification(const Pixels&)>;

Classifier openClassifier(const Weights& weights, const std::string& device);

} // namespace assay::neural
