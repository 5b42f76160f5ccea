#include "data/image.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "data/imagemat.h"

#include <QScopeGuard>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <utility>

namespace assay {

std::string ImageShape::text() const
{
    return std::format("{}x{} {}", width, height, channels == 1 ? "grey" : "colour");
}

cv::Mat viewOf(const Image& image)
{
    // IPP runs CPUID in every call, which a virtual machine traps. The setting is per thread, and all work begins here.
    cv::ipp::setUseIPP(false);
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

namespace {

cv::Mat withEightBits(cv::Mat mat)
{
    if (mat.depth() != CV_8U)
        mat.convertTo(mat, CV_8U, mat.depth() >= CV_32F ? 255 : 1.0 / 257);
    return mat;
}

cv::Mat onWhite(const cv::Mat& mat)
{
    cv::Mat blended;
    cv::cvtColor(mat, blended, cv::COLOR_RGBA2mRGBA);
    std::vector<cv::Mat> planes;
    cv::split(blended, planes);
    const cv::Mat white = ~planes.back();
    planes.pop_back();
    for (cv::Mat& plane : planes)
        plane += white;
    cv::merge(planes, blended);
    return blended;
}

/// Refuses a huge image when its size has been read and before its pixels are. OpenCV's own limit is far higher, and
/// only an environment variable at its start sets that.
class PixelGuard : public cv::MatAllocator {
public:
    static inline thread_local const std::filesystem::path* decoding = nullptr;

    PixelGuard() noexcept { cv::Mat::setDefaultAllocator(this); }

    cv::UMatData* allocate(int axes, const int* sizes, int type, void* data, std::size_t* steps, cv::AccessFlag access,
                           cv::UMatUsageFlags usage) const override
    {
        if (decoding != nullptr && axes == 2
            && std::cmp_greater(std::int64_t{sizes[0]} * sizes[1], limits::imagePixels))
            fail({*decoding}, "the image has %1 pixels; the limit is %2", std::int64_t{sizes[0]} * sizes[1],
                 limits::imagePixels);
        return cv::Mat::getStdAllocator()->allocate(axes, sizes, type, data, steps, access, usage);
    }
    bool allocate(cv::UMatData* data, cv::AccessFlag access, cv::UMatUsageFlags usage) const override
    {
        return cv::Mat::getStdAllocator()->allocate(data, access, usage);
    }
    void deallocate(cv::UMatData* data) const override { cv::Mat::getStdAllocator()->deallocate(data); }
};

PixelGuard pixelGuard; // NOLINT(*-non-const-global-variables): OpenCV takes it so.

/// OpenCV either keeps transparency or obeys EXIF, so an image that has both is read twice.
cv::Mat decodeAsSeen(std::string& bytes)
{
    const cv::Mat file(1, static_cast<int>(bytes.size()), CV_8U, bytes.data());
    if (bytes.starts_with("\xFF\xD8"))
        return cv::imdecode(file, cv::IMREAD_ANYCOLOR);
    std::vector<int> kinds;
    std::vector<cv::Mat> metadata;
    cv::Mat mat = cv::imdecodeWithMetadata(file, kinds, metadata, cv::IMREAD_UNCHANGED);
    if (mat.empty())
        return mat;
    mat = mat.channels() == 4 ? onWhite(withEightBits(mat)) : withEightBits(mat);
    const auto exif = std::ranges::find(kinds, cv::IMAGE_METADATA_EXIF);
    if (exif == kinds.end())
        return mat;
    std::vector<std::uint8_t> opaque;
    cv::imencodeWithMetadata(".png", mat, {*exif}, std::vector{metadata[exif - kinds.begin()]}, opaque);
    return cv::imdecode(opaque, cv::IMREAD_ANYCOLOR);
}

} // namespace

Image decodeImage(std::string bytes, const std::filesystem::path& origin)
{
    PixelGuard::decoding = &origin;
    const QScopeGuard done([] { PixelGuard::decoding = nullptr; });
    cv::Mat mat;
    try {
        mat = decodeAsSeen(bytes);
    } catch (const cv::Exception&) {
        mat.release();
    }
    if (mat.empty())
        fail({origin}, "this is not an image, or it is damaged");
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

Image framed(const Image& image, const Box& box)
{
    const auto [width, height, channels] = image.shape;
    const cv::Mat mat = viewOf(conformed(image, {.width = width, .height = height, .channels = 3})).clone();
    cv::rectangle(mat, cv::Point2d((box.left * width) - 2, (box.top * height) - 2),
                  cv::Point2d((box.right * width) + 1, (box.bottom * height) + 1), cv::Scalar(255, 214, 10));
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
