#pragma once

#include <opencv2/core/mat.hpp>

namespace assay {

/// Morpho-MNIST's measures of a bright stroke on a dark ground, in pixels of the original image.
/// A blank image has none: every field is NaN.
struct Morphometrics {
    double area;
    double length;
    double thickness;
    double slant; ///< Radians; positive leans right.
    double width;
    double height;
};

/// All three take an 8-bit grey image.
Morphometrics measureStroke(const cv::Mat& image);
cv::Mat thinStroke(const cv::Mat& image);
cv::Mat thickenStroke(const cv::Mat& image);

} // namespace assay
