#include "data/image.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "data/imagemat.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace assay {

std::string ImageShape::text() const
{
    return std::format("{}x{} {}", width, height, channels == 1 ? "grey" : "colour");
}

cv::Mat viewOf(const Image& image)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): OpenCV has no read-only matrix.
    auto* pixels = const_cast<std::uint8_t*>(image.pixels.data());
    return {image.shape.height, image.shape.width, CV_8UC(image.shape.channels), pixels};
}

Image imageOf(const cv::Mat& mat)
{
    Image image{.shape = {.width = mat.cols, .height = mat.rows, .channels = mat.channels()}};
    image.pixels.resize(image.shape.size());
    mat.copyTo(cv::Mat(mat.size(), mat.type(), image.pixels.data()));
    return image;
}

Image decodeImage(std::string bytes, const std::filesystem::path& origin)
{
    cv::Mat mat;
    if (!bytes.empty())
        mat = cv::imdecode(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()), cv::IMREAD_ANYCOLOR);
    if (mat.empty())
        fail({origin}, "this is not an image, or it is damaged");
    if (mat.total() > limits::imagePixels)
        fail({origin}, "the image has %1 pixels; the limit is %2", mat.total(), limits::imagePixels);
    if (mat.channels() == 3)
        cv::cvtColor(mat, mat, cv::COLOR_BGR2RGB);
    return imageOf(mat);
}

std::string encodePng(const Image& image)
{
    cv::Mat swapped;
    if (image.shape.channels == 3)
        cv::cvtColor(viewOf(image), swapped, cv::COLOR_RGB2BGR);
    std::vector<std::uint8_t> bytes;
    // Packing a tiny image takes a twentieth of a whole test, and saves half a kilobyte.
    const std::vector<int> options =
        image.pixels.size() <= 1024
            ? std::vector<int>{cv::IMWRITE_PNG_COMPRESSION, 0, cv::IMWRITE_PNG_FILTER, cv::IMWRITE_PNG_FILTER_NONE}
            : std::vector<int>();
    cv::imencode(".png", swapped.empty() ? viewOf(image) : swapped, bytes, options);
    return {bytes.begin(), bytes.end()};
}

Image conformed(const Image& image, const ImageShape& shape)
{
    if (image.shape == shape)
        return image;
    cv::Mat mat;
    cv::resize(viewOf(image), mat, {shape.width, shape.height}, 0, 0,
               shape.width < image.shape.width ? cv::INTER_AREA : cv::INTER_LINEAR);
    if (shape.channels != mat.channels())
        cv::cvtColor(mat, mat, shape.channels == 1 ? cv::COLOR_RGB2GRAY : cv::COLOR_GRAY2RGB);
    return imageOf(mat);
}

Image thumbnailOf(const Image& image, int side)
{
    const double fit = static_cast<double>(side) / std::max(image.shape.width, image.shape.height);
    const auto scaled = [factor = fit < 1 ? fit : std::floor(fit)](int extent) {
        return std::max(static_cast<int>(std::lround(extent * factor)), 1);
    };
    cv::Mat mat;
    cv::resize(viewOf(image), mat, {scaled(image.shape.width), scaled(image.shape.height)}, 0, 0,
               fit < 1 ? cv::INTER_AREA : cv::INTER_NEAREST);
    return imageOf(mat);
}

} // namespace assay
