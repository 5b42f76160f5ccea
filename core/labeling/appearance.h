#pragma once

#include <opencv2/core/mat.hpp>

namespace assay {

/// Measures that any image has, on its grey values from 0 to 1.
struct Appearance {
    double brightness; ///< The mean.
    double contrast;   ///< The standard deviation.
    double sharpness;  ///< The Laplacian's standard deviation, over the contrast.
    /// The object is what differs from the border's median by more than Otsu's threshold. These are its share of the
    /// image, and its centre from 0 (left, top) to 1. An image of one colour has no centre: that is NaN.
    double objectSize;
    double objectX;
    double objectY;
};

/// Both take 8-bit grey or RGB.
Appearance measureAppearance(const cv::Mat& image);
/// Each channel's median along the border.
cv::Scalar backgroundOf(const cv::Mat& image);

} // namespace assay
