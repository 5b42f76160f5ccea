#pragma once

#include "base/box.h"
#include "data/image.h"

#include <array>

namespace assay {

/// How an image is brought to the project's shape.
struct Fitting {
    enum class Mode { Stretch, Crop, Letterbox };
    /// `Bilinear` and `Bicubic` are Pillow's, and `Linear` is OpenCV's, which does not smooth what it shrinks.
    enum class Filter { Area, Bilinear, Bicubic, Linear };

    static constexpr std::array filterNames{"area", "bilinear", "bicubic", "linear"};

    Mode mode = Mode::Stretch;
    Filter filter = Filter::Area;
    /// The share of the resized image's shorter side that a crop keeps.
    double crop = 1;
    /// Half a pixel of a crop's offset is dropped, as by Hugging Face; torchvision rounds it to an even one.
    bool roundsDown = false;

    /// As lines of assay.toml; empty for the defaults.
    std::string text() const;
    /// Where the whole image lies in the fitted one.
    Box placeOf(const ImageShape& own, const ImageShape& shape) const;
    Image operator()(const Image& image, const ImageShape& shape) const;
};

} // namespace assay
