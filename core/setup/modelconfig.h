#pragma once

#include "data/fitting.h"
#include "subject/detector.h"
#include "subject/scaling.h"

#include <optional>

namespace assay {

/// What the files of Hugging Face or timm beside a model say of it. What they leave open is empty.
struct ModelConfig {
    std::vector<std::string> classes;
    bool multiLabel = false;
    std::optional<DetectorKind> detector;
    std::optional<Scaling> scaling;
    bool bgr = false;
    std::optional<ImageShape> shape;
    Fitting fitting;
};

/// `sample` is the shape of one of the data's images, for a model that keeps their proportions.
ModelConfig readModelConfig(const std::filesystem::path& model, std::optional<ImageShape> sample);

/// The one ONNX file of a folder that is no text model; or else the path itself.
std::filesystem::path modelFileIn(const std::filesystem::path& path);

} // namespace assay
