#include "data/fitting.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "data/imagemat.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <cmath>
#include <format>
#include <numeric>
#include <utility>

namespace assay {

namespace {

/// Pillow's weights have so many bits after the point.
constexpr int weightBits = 22;

double weightAt(double distance, bool cubic)
{
    const double x = std::abs(distance);
    if (!cubic)
        return std::max(1 - x, 0.0);
    if (x < 1)
        return (((1.5 * x) - 2.5) * x * x) + 1;
    return x < 2 ? -0.5 * (((((x - 5) * x) + 8) * x) - 4) : 0;
}

/// Products of 32 bits are several times as slow without AVX2.
[[gnu::target_clones("avx2", "default")]] void addWeighted(std::span<int> sums, const std::uint8_t* levels, int weight)
{
    for (std::size_t at = 0; at < sums.size(); ++at)
        sums[at] += weight * levels[at];
}

[[gnu::target_clones("avx2", "default")]] void storeLevels(std::span<const int> sums, std::uint8_t* levels)
{
    for (std::size_t at = 0; at < sums.size(); ++at)
        levels[at] = static_cast<std::uint8_t>(std::clamp(sums[at] >> weightBits, 0, 255));
}

/// The wanted rows of the image with its height changed to `height`.
cv::Mat resampledRows(const cv::Mat& image, int height, cv::Range wanted, bool cubic)
{
    if (height == image.rows)
        return image.rowRange(wanted);
    const double scale = static_cast<double>(image.rows) / height;
    const double stretch = std::max(scale, 1.0);
    const double reach = (cubic ? 2 : 1) * stretch;
    cv::Mat result(wanted.size(), image.cols, image.type());
    std::vector<int> sums(static_cast<std::size_t>(image.cols) * image.channels());
    std::vector<double> weights;
    for (int row = wanted.start; row < wanted.end; ++row) {
        const double centre = (row + 0.5) * scale;
        const int first = std::max(static_cast<int>(std::floor(centre - reach + 0.5)), 0);
        weights.resize(std::min(static_cast<int>(std::floor(centre + reach + 0.5)), image.rows) - first);
        for (int at = first; double& weight : weights)
            weight = weightAt((at++ + 0.5 - centre) / stretch, cubic);
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        std::ranges::fill(sums, 1 << (weightBits - 1));
        for (int at = first; const double weight : weights)
            addWeighted(sums, image.ptr(at++), static_cast<int>(std::lround(weight / total * (1 << weightBits))));
        storeLevels(sums, result.ptr(row - wanted.start));
    }
    return result;
}

/// A part of the image as it is at another size.
cv::Mat resized(const cv::Mat& image, cv::Size size, const cv::Rect& part, Fitting::Filter filter)
{
    using enum Fitting::Filter;
    if (filter == Bilinear || filter == Bicubic) {
        const cv::Mat narrow = resampledRows(image.t(), size.width, {part.x, part.br().x}, filter == Bicubic);
        return resampledRows(narrow.t(), size.height, {part.y, part.br().y}, filter == Bicubic);
    }
    cv::Mat whole;
    cv::resize(image, whole, size, 0, 0, filter == Area && size.width < image.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
    return whole(part);
}

/// In pixels of the fitted image. A letterbox is rounded as by YOLO.
cv::Rect frameOf(const Fitting& fitting, const ImageShape& own, const ImageShape& shape)
{
    if (fitting.mode == Fitting::Mode::Stretch)
        return {0, 0, shape.width, shape.height};
    const auto whole = [](double pixels) { return std::max(static_cast<int>(std::min(pixels + 1e-6, 1e9)), 1); };
    const auto nearest = [](double pixels) { return static_cast<int>(std::nearbyint(pixels)); };
    if (fitting.mode == Fitting::Mode::Crop) {
        const double scale = std::max(static_cast<double>(whole(shape.width / fitting.crop)) / own.width,
                                      static_cast<double>(whole(shape.height / fitting.crop)) / own.height);
        const cv::Size size(whole(scale * own.width), whole(scale * own.height));
        const auto half = [&](int spare) { return fitting.roundsDown ? spare / 2 : nearest(spare / 2.0); };
        return {{-half(size.width - shape.width), -half(size.height - shape.height)}, size};
    }
    const double scale =
        std::min(static_cast<double>(shape.width) / own.width, static_cast<double>(shape.height) / own.height);
    const cv::Size size(std::max(nearest(scale * own.width), 1), std::max(nearest(scale * own.height), 1));
    return {{(shape.width - size.width) / 2, (shape.height - size.height) / 2}, size};
}

} // namespace

std::string Fitting::text() const
{
    std::string lines;
    if (mode != Mode::Stretch)
        lines += mode == Mode::Crop ? std::format("fit = \"crop\"\ncrop = {}\n", crop) : "fit = \"letterbox\"\n";
    if (roundsDown)
        lines += "crop_rounding = \"down\"\n";
    if (filter != Filter::Area)
        lines += std::format("filter = \"{}\"\n", filterNames.at(std::to_underlying(filter)));
    return lines;
}

Box Fitting::placeOf(const ImageShape& own, const ImageShape& shape) const
{
    const cv::Rect2d frame = frameOf(*this, own, shape);
    return {frame.x / shape.width, frame.y / shape.height, frame.br().x / shape.width, frame.br().y / shape.height};
}

Image Fitting::operator()(const Image& image, const ImageShape& shape) const
{
    constexpr int letterboxGrey = 114;
    const cv::Rect frame = frameOf(*this, image.shape, shape);
    if (const double pixels = static_cast<double>(frame.width) * frame.height; pixels > limits::imagePixels)
        fail({}, "the image has %1 pixels; the limit is %2", pixels, limits::imagePixels);
    const cv::Rect shown = frame & cv::Rect(0, 0, shape.width, shape.height);
    cv::Mat canvas(shape.height, shape.width, CV_8UC(image.shape.channels), cv::Scalar::all(letterboxGrey));
    resized(viewOf(image), frame.size(), shown - frame.tl(), filter).copyTo(canvas(shown));
    return conformed(imageOf(canvas), shape);
}

} // namespace assay
