#pragma once

#include "neural/samples.h"

/// A convolutional network with a head for each feature, and one that tells real images from spoilt ones.
namespace assay::neural {

/// `terms` may have no features; only realism is learned then.
Weights trainClassifier(const Pixels& images, const Terms& terms, const Training& training);

/// Each image mixed with another, or otherwise spoilt as in that training.
Pixels spoil(const Pixels& images, std::uint64_t seed);

/// The same heads on a pretrained backbone's features of real images, and of spoilt ones.
Weights trainHeads(const FloatArray& real, const FloatArray& spoilt, const Terms& terms, const Training& training);

struct Classification {
    /// A row an image: each feature's probabilities, side by side.
    FloatArray probabilities;
    /// The log-odds that each image is real.
    std::vector<float> realism;
    /// The last hidden layer, a row an image.
    FloatArray embeddings;
};

/// Any thread may call it, and it works on that thread alone.
using Classifier = std::function<Classification(const Pixels& images, const FloatArray& features)>;

/// What `trainHeads` made takes the backbone's features, and anything else the images.
Classifier openClassifier(const Weights& weights, const std::string& device);

} // namespace assay::neural
