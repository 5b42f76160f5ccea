#include "labeling/changes/changes.h"

#include "data/imagemat.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <cmath>

namespace assay {

namespace {

using Edit = void (*)(cv::Mat& image, double severity, Random& random);

template <Edit edit> Stimulus edited(const Stimulus& input, double severity, Random& random)
{
    cv::Mat image = viewOf(std::get<Image>(input)).clone();
    edit(image, severity, random);
    return imageOf(image);
}

double sideOf(const cv::Mat& image)
{
    return std::min(image.rows, image.cols);
}

void blur(cv::Mat& image, double severity, Random& /*random*/)
{
    cv::GaussianBlur(image, image, {}, 0.3 + (severity * std::max(0.015 * sideOf(image), 1.0)));
}

void expose(cv::Mat& image, double severity, Random& random)
{
    image.convertTo(image, -1, std::exp2(severity * (random.below(2) == 0 ? -2 : 1)));
}

void flatten(cv::Mat& image, double severity, Random& /*random*/)
{
    image.convertTo(image, -1, 1 - (0.8 * severity), 0.8 * severity * cv::mean(image.reshape(1))[0]);
}

void addNoise(cv::Mat& image, double severity, Random& random)
{
    cv::Mat noise(image.size(), CV_16SC(image.channels()));
    cv::RNG(random.next()).fill(noise.reshape(1), cv::RNG::NORMAL, 0, 30 * severity);
    cv::add(image, noise, image, cv::noArray(), CV_8U);
}

void addFog(cv::Mat& image, double severity, Random& random)
{
    cv::Mat density(4, 4, CV_32F);
    cv::RNG(random.next()).fill(density, cv::RNG::UNIFORM, 0.55 * severity, 0.85 * severity);
    cv::resize(density, density, image.size(), 0, 0, cv::INTER_CUBIC);
    cv::blendLinear(cv::Mat(image.size(), image.type(), cv::Scalar::all(215)), image, density, 1 - density, image);
}

void addRain(cv::Mat& image, double severity, Random& random)
{
    cv::Mat streaks(image.size(), image.type(), cv::Scalar::all(0));
    const cv::Point2d fall = cv::Point2d((0.8 * random.uniform()) - 0.4, 1) * 0.07 * sideOf(image);
    const int thickness = static_cast<int>(sideOf(image) / 500) + 1;
    for (int drop = 0; drop < severity * 1.5 * image.cols / thickness; ++drop) {
        const cv::Point2d top{random.uniform() * image.cols, (random.uniform() * image.rows) - (fall.y / 2)};
        cv::line(streaks, top, top + fall, cv::Scalar::all(25 + (45 * random.uniform())), thickness, cv::LINE_AA);
    }
    cv::addWeighted(image, 1 - (0.25 * severity), streaks, 1, 0, image);
}

void occlude(cv::Mat& image, double severity, Random& random)
{
    const cv::Size2d size = cv::Size2d(image.size()) * std::sqrt(0.2 * severity);
    const cv::Point2d corner{random.uniform() * (image.cols - size.width),
                             random.uniform() * (image.rows - size.height)};
    cv::rectangle(image, cv::Rect2d(corner, size), cv::mean(image), cv::FILLED);
}

void compress(cv::Mat& image, double severity, Random& /*random*/)
{
    const auto swapChannels = [&image] {
        if (image.channels() == 3)
            cv::cvtColor(image, image, cv::COLOR_RGB2BGR);
    };
    std::vector<std::uint8_t> bytes;
    swapChannels();
    cv::imencode(".jpg", image, bytes,
                 {cv::IMWRITE_JPEG_QUALITY, static_cast<int>(std::lround(90 * std::pow(9, -severity)))});
    image = cv::imdecode(bytes, cv::IMREAD_UNCHANGED);
    swapChannels();
}

} // namespace

std::vector<InputChange> imageChanges()
{
    constexpr Medium images = Medium::Images;
    return {{"blur", "blur", images, edited<blur>},
            {"brightness", "exposure change", images, edited<expose>},
            {"contrast", "contrast loss", images, edited<flatten>},
            {"fog", "fog", images, edited<addFog>},
            {"rain", "rain", images, edited<addRain>},
            {"occlusion", "occlusion", images, edited<occlude>, true},
            {"noise", "noise", images, edited<addNoise>},
            {"jpeg", "compression", images, edited<compress>}};
}

} // namespace assay
