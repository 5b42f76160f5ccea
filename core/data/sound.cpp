#include "data/sound.h"

#include <opencv2/core.hpp>
#include <opencv2/core/hal/hal.hpp>
#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace assay {
namespace {

std::vector<float> hannWindow(int length)
{
    std::vector<float> window(length);
    for (int at = 0; at < length; ++at)
        window[at] = static_cast<float>(0.5 - (0.5 * std::cos(2 * std::numbers::pi * at / std::max(length - 1, 1))));
    return window;
}

std::vector<float> prepared(const Sound& sound, const SoundSettings& settings)
{
    std::vector<float> samples = resampled(sound.samples, static_cast<double>(settings.rate) / sound.rate);
    if (settings.seconds > 0)
        samples.resize(std::lround(settings.seconds * settings.rate));
    samples.resize(std::max({samples.size(), static_cast<std::size_t>(settings.window), 1UZ}));
    if (const double peak = cv::norm(samples, cv::NORM_INF); settings.scaleToPeak && peak > 0)
        cv::Mat(samples) /= peak;
    return samples;
}

} // namespace

std::string SoundSettings::text() const
{
    return std::format("{} Hz, {} s, window {}, hop {}, FFT {}{}", rate, seconds, window, hop, fft,
                       scaleToPeak ? ", peak 1" : "");
}

std::vector<float> resampled(std::span<const float> samples, double ratio)
{
    if (ratio == 1)
        return {samples.begin(), samples.end()};
    std::vector<float> result(std::lround(static_cast<double>(samples.size()) * ratio));
    if (const soxr_error_t error = soxr_oneshot(1, ratio, 1, samples.data(), samples.size(), nullptr, result.data(),
                                                result.size(), nullptr, nullptr, nullptr, nullptr))
        fail({}, "%1", error);
    return result;
}

/// Overlapping pieces are taken at another pace. Each may slip a little, to go on in phase with the one before.
std::vector<float> stretched(const Sound& sound, double ratio)
{
    if (ratio == 1)
        return sound.samples;
    const int hop = sound.rate / 64;
    const int slack = hop / 2;
    const std::vector<float> window = hannWindow((2 * hop) + 1);
    const auto length = static_cast<int>(std::lround(static_cast<double>(sound.samples.size()) * ratio));
    std::vector<float> padded(hop + slack);
    padded.append_range(sound.samples);
    padded.resize(padded.size() + static_cast<std::size_t>(hop * (5 + (2 / ratio))));
    std::vector<float> result(length + (4 * hop));
    for (int target = 0, natural = slack; target < length + hop; target += hop) {
        const auto nominal = static_cast<int>(target / ratio);
        int best = nominal + slack;
        double least = INFINITY;
        for (int start = nominal; start <= nominal + (2 * slack); start += 2) {
            const double distance = cv::hal::normL2Sqr_(&padded[natural], &padded[start], hop);
            if (distance < least)
                std::tie(best, least) = std::pair(start, distance);
        }
        for (int at = 0; at < 2 * hop; ++at)
            result[target + at] += window[at] * padded[best + at];
        natural = best + hop;
    }
    return {result.begin() + hop, result.begin() + hop + length};
}

Series spectrogramOf(const Sound& sound, const SoundSettings& settings)
{
    std::vector<float> samples = prepared(sound, settings);
    if (settings.window == 0)
        return {.width = 1, .values = std::move(samples)};
    const int steps = 1 + ((static_cast<int>(samples.size()) - settings.window) / settings.hop);
    const std::vector<float> window = hannWindow(settings.window);
    cv::Mat frames = cv::Mat::zeros(steps, settings.fft, CV_32F);
    for (int step = 0; step < steps; ++step)
        std::ranges::transform(window, std::span(samples).subspan(static_cast<std::size_t>(step) * settings.hop),
                               frames.ptr<float>(step), std::multiplies());
    cv::Mat spectra;
    cv::dft(frames, spectra, cv::DFT_ROWS | cv::DFT_COMPLEX_OUTPUT);
    Series series{.width = (settings.fft / 2) + 1};
    series.values.reserve(static_cast<std::size_t>(steps) * series.width);
    for (int step = 0; step < steps; ++step)
        for (const cv::Vec2f& bin : std::span(spectra.ptr<cv::Vec2f>(step), series.width))
            series.values.push_back(std::sqrt(bin.dot(bin)));
    return series;
}

} // namespace assay
