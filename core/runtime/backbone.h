#pragma once

#include "base/floatarray.h"
#include "data/image.h"

#include <array>
#include <functional>
#include <span>

namespace assay {

/// A pretrained ONNX network that takes N x 3 x H x W, scaled as (pixel / 255 - mean) / deviation.
struct BackboneSettings {
    std::filesystem::path model;
    std::array<double, 3> mean{0.485, 0.456, 0.406};
    std::array<double, 3> deviation{0.229, 0.224, 0.225};
};

/// Gives a row of features for each image. Any thread may call it.
using Backbone = std::function<FloatArray(std::span<const Image>)>;

/// The features are the model's first output, averaged over its places or tokens.
Backbone openBackbone(const BackboneSettings& settings, const std::string& device);

} // namespace assay
