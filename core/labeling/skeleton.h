#pragma once

#include <opencv2/core/mat.hpp>

namespace assay {

struct Skeleton {
    double meanRadius; ///< The mean distance from the medial axis to the background.
    double length;
};

/// Measures the medial axis of a mask of ones and zeros that has both.
Skeleton measureSkeleton(const cv::Mat& ink);

} // namespace assay
