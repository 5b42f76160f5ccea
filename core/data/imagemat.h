#pragma once

#include "data/image.h"

#include <opencv2/core/mat.hpp>

namespace assay {

/// A view of the image's pixels, only for reading.
cv::Mat viewOf(const Image& image);
Image imageOf(const cv::Mat& mat);

} // namespace assay
