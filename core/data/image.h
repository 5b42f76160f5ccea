#pragma once

#include "base/box.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace assay {

struct ImageShape {
    int width = 0;
    int height = 0;
    int channels = 0; ///< 1 or 3.

    std::size_t size() const { return static_cast<std::size_t>(width) * height * channels; }
    std::string text() const; ///< Such as "28x28 grey".
    bool operator==(const ImageShape&) const = default;
};

/// Eight bits a sample, row by row; colour is interleaved RGB.
struct Image {
    ImageShape shape;
    std::vector<std::uint8_t> pixels;

    bool operator==(const Image&) const = default;
};

/// Any format that OpenCV reads, as people see it: upright, and on white where it is transparent.
Image decodeImage(std::string bytes, const std::filesystem::path& origin = {});
std::string encodePng(const Image& image);
/// Stretched to the size, and turned to grey or colour.
Image conformed(const Image& image, const ImageShape& shape);
/// With a yellow frame just outside the box.
Image framed(const Image& image, const Box& box);

/// Fitted into a square. A small image is enlarged by a whole factor, so that its pixels stay sharp.
Image thumbnailOf(const Image& image, int side);

} // namespace assay
