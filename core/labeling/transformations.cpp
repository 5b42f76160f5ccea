#include "labeling/transformations.h"

#include "base/text.h"
#include "data/imagemat.h"
#include "labeling/appearance.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <locale>
#include <ranges>

namespace assay {
namespace {

Image turnedAndZoomed(const Image& image, double degrees, double zoom)
{
    const cv::Mat source = viewOf(image);
    const cv::Point2f centre(static_cast<float>(source.cols - 1) / 2, static_cast<float>(source.rows - 1) / 2);
    cv::Mat result;
    cv::warpAffine(source, result, cv::getRotationMatrix2D(centre, degrees, zoom), source.size(), cv::INTER_LINEAR,
                   cv::BORDER_CONSTANT, backgroundOf(source));
    return imageOf(result);
}

/// A longer clip keeps its loudest stretch, so that a word is not cut off.
void fitLength(std::vector<float>& samples, std::size_t length)
{
    double gained = 0;
    double most = 0;
    std::size_t start = 0;
    for (std::size_t first = 0; first + length < samples.size(); ++first) {
        gained += (samples[first + length] * samples[first + length]) - (samples[first] * samples[first]);
        if (gained > most)
            std::tie(most, start) = std::pair(gained, first + 1);
    }
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(start));
    samples.resize(length);
}

/// The noise's deviation is a share of the values' own.
void addNoise(cv::Mat values, double share, Random& random)
{
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(values, mean, deviation);
    cv::Mat noise(values.size(), CV_32F);
    cv::RNG(random.next()).fill(noise, cv::RNG::NORMAL, 0, share * deviation[0]);
    values += noise;
}

Sound changed(const Sound& sound, double speed, double semitones, double noise, Random& random)
{
    const double pitch = std::exp2(semitones / 12);
    Sound result{.rate = sound.rate, .samples = resampled(stretched(sound, pitch / speed), 1 / pitch)};
    fitLength(result.samples, sound.samples.size());
    addNoise(cv::Mat(result.samples), noise, random);
    return result;
}

Series changed(const Series& series, double speed, double noise, Random& random)
{
    cv::Mat steps;
    cv::resize(cv::Mat(series.values).reshape(1, series.steps()), steps,
               {series.width, std::max(static_cast<int>(std::lround(series.steps() / speed)), 1)});
    for (int column = 0; column < steps.cols; ++column)
        addNoise(steps.col(column), noise, random);
    return {.width = series.width, .values = {steps.begin<float>(), steps.end<float>()}};
}

/// That share of the longer words has two inner letters swapped, which a reader hardly notices.
Text mistyped(Text text, double share, Random& random)
{
    const auto isLetter = [](char letter) { return std::isalpha(letter, std::locale::classic()); };
    for (const auto word : text.content | std::views::chunk_by([&](char letter, char next) {
                               return isLetter(letter) && isLetter(next);
                           })) {
        if (word.size() < 5 || random.uniform() >= share)
            continue;
        const auto at = word.begin() + 1 + static_cast<std::ptrdiff_t>(random.below(word.size() - 3));
        std::iter_swap(at, at + 1);
    }
    return text;
}

} // namespace

Transformations usualTransformations(Medium medium)
{
    if (medium == Medium::Images)
        return {{"rotation", -40, 40, 0, -180, 180}, {"zoom", 0.7, 1.4, 1, 0.1, 10}};
    if (medium == Medium::Clips)
        return {{"speed", 0.8, 1.25, 1, 0.25, 4}, {"pitch", -3, 3, 0, -24, 24}, {"noise", 0, 0.3, 0, 0, 10}};
    if (medium == Medium::Texts)
        return {{"typos", 0, 0.2, 0, 0, 1}};
    // A series' pace may be what its class is about.
    return {{"speed", 1, 1, 1, 0.25, 4}, {"noise", 0, 0.3, 0, 0, 10}};
}

std::vector<double> drawAmounts(const Transformations& transformations, double reach, Random& random)
{
    return {std::from_range, transformations | std::views::transform([&](const Transformation& each) {
                                 const double nearest = std::clamp(each.neutral, each.low, each.high);
                                 return std::lerp(nearest, std::lerp(each.low, each.high, random.uniform()), reach);
                             })};
}

Stimulus transformed(const Stimulus& input, std::span<const double> amounts, Random noise)
{
    if (const auto* image = std::get_if<Image>(&input))
        return turnedAndZoomed(*image, amounts[0], amounts[1]);
    if (const auto* text = std::get_if<Text>(&input))
        return mistyped(*text, amounts[0], noise);
    if (const auto* sound = std::get_if<Sound>(&input))
        return changed(*sound, amounts[0], amounts[1], amounts[2], noise);
    return changed(std::get<Series>(input), amounts[0], amounts[1], noise);
}

std::string amountsText(Medium medium, std::span<const double> amounts)
{
    std::vector<std::string> parts;
    for (const auto& [transformation, amount] : std::views::zip(usualTransformations(medium), amounts))
        parts.push_back(std::format("{} {:.3g}", transformation.name, amount));
    return join(parts, ", ");
}

} // namespace assay
