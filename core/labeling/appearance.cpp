#include "labeling/appearance.h"

#include "stats/statistics.h"

#include <opencv2/imgproc.hpp>

namespace assay {
namespace {

cv::Mat greyOf(const cv::Mat& image)
{
    cv::Mat grey = image;
    if (image.channels() == 3)
        cv::cvtColor(image, grey, cv::COLOR_RGB2GRAY);
    return grey;
}

} // namespace

cv::Scalar backgroundOf(const cv::Mat& image)
{
    cv::Scalar colour;
    for (int channel = 0; channel < image.channels(); ++channel) {
        std::vector<double> border;
        for (int row = 0; row < image.rows; ++row) {
            const int step = row == 0 || row == image.rows - 1 ? 1 : std::max(image.cols - 1, 1);
            for (int column = 0; column < image.cols; column += step)
                border.push_back(image.ptr(row, column)[channel]);
        }
        colour[channel] = quantile(std::move(border), 0.5);
    }
    return colour;
}

Appearance measureAppearance(const cv::Mat& image)
{
    const cv::Mat grey = greyOf(image);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(grey, mean, deviation);

    cv::Mat edges;
    cv::Laplacian(grey, edges, CV_16S);
    cv::Scalar edgeDeviation;
    cv::meanStdDev(edges, cv::noArray(), edgeDeviation);

    cv::Mat difference;
    // Against a scalar, absdiff spends longer on preparing than on a small image.
    cv::absdiff(image, cv::Mat(image.size(), image.type(), backgroundOf(image)), difference);
    cv::Mat mask;
    cv::threshold(greyOf(difference), mask, 0, 1, cv::THRESH_BINARY | cv::THRESH_OTSU);
    const cv::Moments object = cv::moments(mask, true);
    return {.brightness = mean[0] / 255,
            .contrast = deviation[0] / 255,
            .sharpness = deviation[0] > 0 ? edgeDeviation[0] / deviation[0] : 0,
            .objectSize = object.m00 / static_cast<double>(mask.total()),
            .objectX = ((object.m10 / object.m00) + 0.5) / mask.cols,
            .objectY = ((object.m01 / object.m00) + 0.5) / mask.rows};
}

} // namespace assay
