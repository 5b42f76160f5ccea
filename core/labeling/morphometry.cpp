#include "labeling/morphometry.h"

#include "labeling/skeleton.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace assay {
namespace {

constexpr int scale = 4;
constexpr double thinning = 0.7;
constexpr double thickening = 1.0;

std::array<float, 4> catmullRomWeights(float t)
{
    const float square = t * t;
    const float cube = square * t;
    return {square - (0.5F * (cube + t)), (1.5F * cube) - (2.5F * square) + 1,
            (2 * square) + (0.5F * t) - (1.5F * cube), 0.5F * (cube - square)};
}

/// cv::resize's cubic is a sharper one than Catmull-Rom's, which changes the measures.
cv::Mat1f enlargeRows(const cv::Mat1f& source)
{
    cv::Mat1f result(source.rows * scale, source.cols);
    for (int y = 0; y < result.rows; ++y) {
        const float position = ((static_cast<float>(y) + 0.5F) / scale) - 0.5F;
        const int base = cvFloor(position);
        const auto [w0, w1, w2, w3] = catmullRomWeights(position - static_cast<float>(base));
        const auto row = [&](int offset) {
            return source[cv::borderInterpolate(base + offset, source.rows, cv::BORDER_REFLECT_101)];
        };
        const std::array rows{row(-1), row(0), row(1), row(2)};
        float* output = result[y];
        for (int x = 0, columns = source.cols; x < columns; ++x)
            output[x] = (w0 * rows[0][x]) + (w1 * rows[1][x]) + (w2 * rows[2][x]) + (w3 * rows[3][x]);
    }
    return result;
}

void blur(cv::Mat& image)
{
    static const cv::Mat kernel = cv::getGaussianKernel(11, 4.0 / 3, CV_32F);
    cv::sepFilter2D(image, image, CV_32F, kernel, kernel, {-1, -1}, 0, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
}

cv::Mat1b truncated(const cv::Mat& image)
{
    cv::Mat1b result;
    image.convertTo(result, CV_8U, 1, -0.499);
    return result;
}

/// The part of the image that enlarging and blurring can turn into anything but black.
cv::Rect litArea(const cv::Mat& image)
{
    constexpr int reach = 2;
    const cv::Rect lit = cv::boundingRect(image);
    return (lit - cv::Point(reach, reach) + cv::Size(2 * reach, 2 * reach)) & cv::Rect({}, image.size());
}

/// cv::minMaxLoc goes to IPP whatever the setting.
std::pair<double, double> rangeOf(const cv::Mat1b& image)
{
    std::uint8_t darkest = 255;
    std::uint8_t brightest = 0;
    for (int y = 0; y < image.rows; ++y) {
        for (const std::uint8_t level : std::span(image[y], image.cols)) {
            darkest = std::min(darkest, level);
            brightest = std::max(brightest, level);
        }
    }
    return {darkest, brightest};
}

/// So does cv::transpose.
template <typename Value> cv::Mat1f transposed(const cv::Mat_<Value>& source)
{
    cv::Mat1f result(source.cols, source.rows);
    for (int y = 0; y < result.rows; ++y)
        for (int x = 0; x < result.cols; ++x)
            result(y, x) = source(x, y);
    return result;
}

cv::Mat1b enlarge(const cv::Mat& image)
{
    const auto [darkest, brightest] = rangeOf(image);
    cv::Mat large = enlargeRows(transposed(enlargeRows(transposed(cv::Mat1b(image)))));
    cv::min(large, brightest, large);
    cv::max(large, darkest, large);
    blur(large);
    return truncated(large);
}

/// Ones where there is ink; empty for a blank image.
cv::Mat inkOf(const cv::Mat1b& grey)
{
    const auto [darkest, brightest] = rangeOf(grey);
    cv::Mat ink;
    if (darkest < brightest)
        cv::threshold(grey, ink, std::ceil((darkest + brightest) / 2) - 1, 1, cv::THRESH_BINARY);
    return ink;
}

/// The distance between 1% and 99% of the mass.
double span(const std::vector<int>& mass)
{
    const double total = std::reduce(mass.begin(), mass.end(), 0.0);
    const auto position = [&](double share) {
        double remaining = share * total;
        std::size_t at = 0;
        for (; remaining >= mass[at]; ++at)
            remaining -= mass[at];
        return static_cast<double>(at) + (remaining / mass[at]);
    };
    return position(0.99) - position(0.01);
}

cv::Size2d extentAlongShear(const cv::Mat1b& grey, double shear, double middle)
{
    const int margin = cvCeil(std::abs(shear) * grey.rows) + 1;
    std::vector<int> across(grey.cols + (2 * margin));
    std::vector<int> down(grey.rows);
    for (int y = 0; y < grey.rows; ++y) {
        const std::uint8_t* row = grey[y];
        int* shifted = across.data() + margin + cvFloor(0.5 - (shear * (y - middle)));
        std::transform(row, row + grey.cols, shifted, shifted, std::plus());
        down[y] = std::accumulate(row, row + grey.cols, 0);
    }
    return {span(across), span(down)};
}

cv::Mat disc(int radius)
{
    cv::Mat1b element((2 * radius) + 1, (2 * radius) + 1);
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            element(y + radius, x + radius) = (x * x) + (y * y) <= radius * radius ? 1 : 0;
    return element;
}

cv::Mat reshapeStroke(const cv::Mat& image, cv::MorphTypes operation, double amount)
{
    cv::Mat ink = inkOf(enlarge(image));
    if (ink.empty())
        return image.clone();
    const auto radius = static_cast<int>(amount * measureSkeleton(ink(cv::boundingRect(ink))).meanRadius);
    cv::morphologyEx(ink, ink, operation, disc(radius));
    ink.convertTo(ink, CV_32F, 255);
    blur(ink);
    cv::resize(ink, ink, image.size(), 0, 0, cv::INTER_CUBIC);
    return truncated(ink);
}

} // namespace

Morphometrics measureStroke(const cv::Mat& image)
{
    const cv::Mat1b grey = enlarge(image(litArea(image)));
    const cv::Mat ink = inkOf(grey);
    if (ink.empty())
        return {.area = NAN, .length = NAN, .thickness = NAN, .slant = NAN, .width = NAN, .height = NAN};
    const Skeleton skeleton = measureSkeleton(ink(cv::boundingRect(ink)));
    const cv::Moments moments = cv::moments(grey);
    const double shear = moments.mu02 > 0 ? moments.mu11 / moments.mu02 : 0;
    const cv::Size2d extent = extentAlongShear(grey, shear, moments.m01 / moments.m00);
    return {.area = static_cast<double>(cv::countNonZero(ink)) / (scale * scale),
            .length = skeleton.length / scale,
            .thickness = 2 * skeleton.meanRadius / scale,
            .slant = std::atan(-shear),
            .width = extent.width / scale,
            .height = extent.height / scale};
}

cv::Mat thinStroke(const cv::Mat& image)
{
    return reshapeStroke(image, cv::MORPH_ERODE, thinning);
}

cv::Mat thickenStroke(const cv::Mat& image)
{
    return reshapeStroke(image, cv::MORPH_DILATE, thickening);
}

} // namespace assay
